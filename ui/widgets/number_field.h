#pragma once

#include "core/model/settings.h"

#include <QDoubleSpinBox>

namespace ql {

/// A field for one number of a domain. It takes a decimal point or a comma in every language.
/// What it cannot take stays in it, marked and explained, and changes nothing.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit NumberField(const Domain& domain, QWidget* parent = nullptr);

    void setDomain(const Domain& domain);
    /// In the domain's own unit: a share shows as a percentage.
    [[nodiscard]] double number() const;
    /// Does not count as the user's change.
    void setNumber(double number);

    /// Takes up what has been typed into the fields inside `form`. Returns why the first that is
    /// in use cannot take it, or an empty text.
    [[nodiscard]] static QString confirmAllIn(QWidget& form);
    /// The same for those that are on the screen.
    [[nodiscard]] static QString confirmVisibleIn(QWidget& window);

    QValidator::State validate(QString& text, int& position) const override;
    [[nodiscard]] double valueFromText(const QString& text) const override;
    [[nodiscard]] QString textFromValue(double value) const override;

protected:
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] static QString confirm(const QList<NumberField*>& fields);
    [[nodiscard]] QString digitsOf(const QString& text) const;
    [[nodiscard]] QString complaint() const;
    void mark(const QString& complaint);

    /// As it is typed, so with percentages for a share.
    Domain typed_;
    bool isShare_ = false;
};

} // namespace ql
