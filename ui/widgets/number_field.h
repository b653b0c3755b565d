#pragma once

#include "core/model/settings.h"

#include <QDoubleSpinBox>

namespace ql {

/// A field for one number of a domain. It takes a decimal point or a comma in every language.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit NumberField(const Domain& domain, QWidget* parent = nullptr);

    void setDomain(const Domain& domain);
    /// In the domain's own unit: a share shows as a percentage.
    [[nodiscard]] double number() const { return value() / factor_; }
    /// Does not count as the user's change.
    void setNumber(double number);

    QValidator::State validate(QString& text, int& position) const override;
    [[nodiscard]] double valueFromText(const QString& text) const override;
    [[nodiscard]] QString textFromValue(double value) const override;

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QString digitsOf(const QString& text) const;

    double factor_ = 1;
};

} // namespace ql
