#pragma once

#include "core/teaching/gradebook.h"

namespace ql {

/// The gradebook that a teacher is working on. Every change is saved.
class Marking : public QObject {
    Q_OBJECT

public:
    Marking(Gradebook book, const NoteFolder& notes)
        : book_(std::move(book)), saver_(notes, [this] { emit savingChanged(); }) {}

    [[nodiscard]] const Gradebook& book() const { return book_; }
    [[nodiscard]] NoteSaver& saver() { return saver_; }

    void setPoints(std::size_t student, std::size_t exercise, std::optional<double> points) {
        save(book_.setPoints(student, exercise, points));
        emit noted();
    }
    void setComment(std::size_t student, std::optional<std::size_t> exercise, const QString& text) {
        save(book_.setComment(student, exercise, text));
        emit noted();
    }
    void setGrading(const Grading& grading) {
        for (const Gradebook::Change& change : book_.setGrading(grading)) {
            save(change);
        }
        emit rearranged();
    }
    /// Null for none.
    void compareWith(const SchoolClass* list, const QString& className) {
        book_.compareWith(list);
        Grading grading = book_.grading();
        if (std::exchange(grading.className, className) != className) {
            setGrading(grading);
        } else {
            emit rearranged();
        }
    }

signals:
    /// Points or a comment have changed.
    void noted();
    /// Anything may have.
    void rearranged();
    void savingChanged();

private:
    void save(const Gradebook::Change& change) { saver_.change(change.first, change.second); }

    Gradebook book_;
    NoteSaver saver_;
};

} // namespace ql
