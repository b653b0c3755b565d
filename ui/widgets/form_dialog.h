#pragma once

#include "ui/widgets/parts.h"

#include <QLineEdit>

class QFormLayout;

namespace ql {

/// Labelled fields, room for a complaint, and a button that goes on. It deletes itself when it is closed.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& verb);

    /// With an empty label, the field takes the whole width.
    void addRow(const QString& label, QWidget* field);
    QLineEdit* addLine(const char* name, const QString& label, const QString& text);
    QLabel* addNote(const QString& text);

    /// Call it after the last row. The dialog stays open until `proceed` accepts it.
    void onProceed(const std::function<void()>& proceed);
    void setCancelText(const QString& text);
    void complain(const QString& text);

private:
    QFormLayout* form_;
    QLabel* complaint_;
    QPushButton* proceed_;
};

} // namespace ql
