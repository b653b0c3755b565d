#pragma once

#include "core/classroom/room.h"
#include "core/course/lesson.h"

namespace ql {

/// The question that is put to the class, and the rounds in which it has been answered.
class ClassPoll {
public:
    using Phase = classroom::Board::Phase;

    /// Null while no browser can join. The votes so far are kept, and with a new room become the earlier round.
    void setRoom(classroom::Room* room);

    void ask(const Lesson& lesson, const Attempt& shown);
    void clear();
    /// Once the answer is revealed, only another round opens it again.
    void setPhase(Phase phase);
    void askAgain();
    /// Takes the place of the browsers' votes in this round. `hands` has a count for each option.
    void countHands(const QList<Count>& hands);

    /// Null unless there is a question.
    [[nodiscard]] const classroom::Poll* poll() const { return board_.poll.get(); }
    [[nodiscard]] Phase phase() const { return board_.phase; }
    [[nodiscard]] classroom::Round round() const;
    /// The last one before it that had any answer.
    [[nodiscard]] const std::optional<classroom::Round>& earlierRound() const { return earlier_; }

private:
    void beginRound();
    void publish();

    classroom::Room* room_ = nullptr;
    Lesson lesson_;
    classroom::Board board_;
    /// Where the room does not have this round.
    std::optional<classroom::Round> counted_;
    std::optional<classroom::Round> earlier_;
};

} // namespace ql
