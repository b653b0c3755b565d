#include "ui/classroom/class_poll.h"

#include "ui/classroom/page_texts.h"

namespace ql {

void ClassPoll::setRoom(classroom::Room* room) {
    if (const classroom::Round sofar = round(); sofar.voters > 0) {
        counted_ = sofar;
    }
    room_ = room;
    room != nullptr&& counted_ ? askAgain() : publish();
}

void ClassPoll::ask(const Lesson& lesson, const Attempt& shown) {
    lesson_ = lesson;
    board_.poll = classroom::Poll::of(shown);
    earlier_.reset();
    beginRound();
}

void ClassPoll::clear() {
    board_.poll.reset();
    earlier_.reset();
    beginRound();
}

void ClassPoll::setPhase(Phase phase) {
    if (board_.phase != phase && board_.phase != Phase::Revealed) {
        board_.phase = phase;
        publish();
    }
}

void ClassPoll::askAgain() {
    if (const classroom::Round last = round(); last.voters > 0) {
        earlier_ = last;
    }
    beginRound();
}

void ClassPoll::countHands(const QList<Count>& hands) {
    counted_ = board_.poll->tallyHands(hands);
}

classroom::Round ClassPoll::round() const {
    if (counted_ || !board_.poll) {
        return counted_.value_or(classroom::Round{});
    }
    return room_ != nullptr ? board_.poll->tally(room_->votes()) : board_.poll->tally({});
}

void ClassPoll::beginRound() {
    ++board_.round;
    board_.phase = Phase::Open;
    counted_.reset();
    publish();
}

void ClassPoll::publish() {
    if (room_ == nullptr) {
        return;
    }
    if (!board_.poll) {
        board_.texts = {};
    } else {
        board_.texts = board_.phase == Phase::Revealed ? answerTexts(lesson_, *board_.poll, room_->votes())
                                                       : questionTexts(lesson_, *board_.poll);
    }
    room_->show(board_);
}

} // namespace ql
