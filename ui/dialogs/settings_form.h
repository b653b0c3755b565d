#pragma once

#include "core/model/settings.h"

#include <QWidget>

namespace ql {

/// The settings of one section, each with its explanation. Edits go straight into `scenario`.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    SettingsForm(Scenario& scenario, std::string_view section);

    /// What has been typed but cannot be read, or an empty text.
    [[nodiscard]] const QString& complaint() const { return complaint_; }

private:
    QWidget* editorFor(const Setting& setting);
    QWidget* orderRateEditor(const Setting& setting);

    Scenario& scenario_;
    QString complaint_;
};

} // namespace ql
