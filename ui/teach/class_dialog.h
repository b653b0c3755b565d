#pragma once

#include "core/teaching/class_list.h"
#include "core/teaching/school_class.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QMimeData;
class QPlainTextEdit;

namespace ql {

/// Turns a list that is opened, pasted or dropped into a stored class, and shows the names as understood.
class ClassDialog : public QDialog {
public:
    /// Gets the name of the class that was saved, or an empty one if it was deleted.
    using Done = std::function<void(const QString& className)>;

    ClassDialog(QWidget* parent, std::optional<SchoolClass> edited, Done done);

    /// A file, or text.
    void take(const QMimeData& dropped);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeButtons();
    void openFile(const QString& path);
    void readText();
    void showNames();
    void complain(const QString& text);
    void save();
    void store(const SchoolClass& schoolClass);
    void remove();

    std::optional<SchoolClass> edited_;
    Done done_;
    std::optional<ClassList> list_;
    QStringList students_;
    QLineEdit* name_;
    QPlainTextEdit* text_;
    QListWidget* columns_;
    QWidget* columnsPart_;
    QLabel* count_;
    QListWidget* names_;
    QLabel* note_;
};

} // namespace ql
