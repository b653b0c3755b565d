#pragma once

#include "core/teaching/school_class.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace ql {

class ClassDialog;

/// One row to choose a stored class, and to add, change or delete one. A list can be dropped on it.
class ClassPicker : public QWidget {
    Q_OBJECT

public:
    /// `noClassText` is the first entry, which chooses none.
    explicit ClassPicker(const QString& noClassText);

    [[nodiscard]] const std::optional<SchoolClass>& chosen() const { return chosen_; }
    /// Reads the store anew. Any name that is not there chooses none.
    void choose(const QString& className);
    void addClass() { openDialog(std::nullopt); }

signals:
    void changed();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    ClassDialog* openDialog(const std::optional<SchoolClass>& edited);

    QComboBox* classes_;
    QPushButton* edit_;
    std::optional<SchoolClass> chosen_;
};

} // namespace ql
