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

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showPage();
    void addCards(QWidget& page, std::size_t student, std::size_t first);
    void listNames();

    Marking& marking_;
    QListWidget* names_;
    QScrollArea* page_;
    bool isPageStale_ = true;
};

} // namespace ql
