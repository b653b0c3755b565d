#pragma once

#include <QWidget>

class QListWidget;
class QScrollArea;

namespace ql {

class Marking;

/// The list of students, and the page of the chosen one: the work, and the teacher's points and comments.
class StudentPages : public QWidget {
public:
    explicit StudentPages(Marking& marking);

    void open(std::size_t student);

private:
    void showPage();
    void listNames();

    Marking& marking_;
    QListWidget* names_;
    QScrollArea* page_;
};

} // namespace ql
