// The part of `Presenter` that ties the slides to a class's answers and orders.

#include "ui/classroom/class_texts.h"
#include "ui/classroom/hands_dialog.h"
#include "ui/course/course_pane.h"
#include "ui/runs/run_parts.h"
#include "ui/teach/presenter.h"
#include "ui/teach/presenter_actions.h"
#include "ui/teach/projector.h"
#include "ui/text/text.h"

#include <QScrollArea>

namespace ql {

bool Presenter::hasClass() const {
    const ClassPoll& poll = classroom_.poll();
    return classroom_.isOpen() || poll.earlierRound() || poll.round().voters > 0;
}

void Presenter::invite() {
    const bool isFromStartPage = projector_ == nullptr && pane_.session() == nullptr && !classroom_.takesOrders();
    if (classroom_.isOpen()) {
        showsInvitation_ = !showsInvitation_;
        start();
        showSlide();
    } else {
        inviteTo(ownAddresses().value(0));
    }
    offersLessons_ = offersLessons_ || (isFromStartPage && showsInvitation_);
}

SlideContent Presenter::lessonMenu() {
    SlideContent content{.title = Text::tr("Choose a lesson")};
    const Offer::Width width = pane_.course().lessons().size() > 10 ? Offer::Width::Half : Offer::Width::Full;
    for (const Lesson& lesson : pane_.course().lessons()) {
        const Place first{lesson.id, lesson.steps.front().id};
        content.offers.append(
            {.words = lessonText(lesson, "title"), .take = [this, first] { pane_.openStep(first); }, .width = width});
    }
    content.offers.append({.words = Text::tr("Free playground"),
                           .take =
                               [this] {
                                   offersLessons_ = false;
                                   showSlide();
                               },
                           .width = width,
                           .key = u'P'});
    return content;
}

void Presenter::inviteTo(const OwnAddress& address) {
    if (address.number == 0 || !classroom_.open(address)) {
        parts::tell(projector_ != nullptr && !hasSecondScreen_ ? projector_ : window(),
                    Text::tr("The class cannot join"),
                    Text::tr("This computer does not let QueueLab listen on the address %1. Check that it is on the "
                             "network, or count hands instead.")
                        .arg(address.text));
        return;
    }
    showsInvitation_ = true;
    start();
    showSlide();
}

void Presenter::toggleLunch() {
    if (classroom_.takesOrders()) {
        classroom_.setTakesOrders(false);
        return;
    }
    if (!classroom_.isOpen()) {
        invite();
    }
    if (classroom_.isOpen()) {
        offersLessons_ = false;
        pane_.showStartPage();
        runs_.launcher.setKind(RunKind::Repeatable);
        runs_.launcher.load(ClassLunch::scenario());
        runs_.transport.setSpeed(1);
        classroom_.setTakesOrders(true);
        start();
        if (!showsInvitation_) {
            runs_.transport.togglePlay();
        }
    }
}

void Presenter::askAgain() {
    classroom_.poll().askAgain();
    runs_.transport.pause();
    showsRunAside_ = false;
    slide_ = std::max<qsizetype>(spreadSlide() - 1, 0);
    showSlide();
}

void Presenter::countHands() {
    const classroom::Poll* asked = classroom_.poll().poll();
    askForHands(hasSecondScreen_ ? window() : projector_, std::get<ChoiceQuestion>(asked->blank().question()),
                pane_.session()->texts(), [this, asked](const QList<Count>& hands) {
                    if (classroom_.poll().poll() == asked) {
                        classroom_.poll().countHands(hands);
                        slides_ = slidesOf(*pane_.session(), true);
                        slide_ = spreadSlide();
                        showsInvitation_ = showsRunAside_ = false;
                        showSlide();
                    }
                });
}

qsizetype Presenter::spreadSlide() const {
    const auto found = std::ranges::find(slides_, Slide::Kind::Spread, &Slide::kind);
    return found != slides_.end() ? found - slides_.begin() : -1;
}

/// A browser gets the key only once the projector has shown all of it.
ClassPoll::Phase Presenter::phaseOfSlide() const {
    const auto tells = [](const Slide& slide) { return slide.kind == Slide::Kind::Words && slide.revealed > 0; };
    const qsizetype first = std::ranges::find_if(slides_, tells) - slides_.begin();
    if (slide_ < (spreadSlide() >= 0 ? spreadSlide() : first) || slides_.isEmpty()) {
        return ClassPoll::Phase::Open;
    }
    return std::any_of(slides_.begin() + slide_ + 1, slides_.end(), tells) ? ClassPoll::Phase::Closed
                                                                           : ClassPoll::Phase::Revealed;
}

void Presenter::followClass() {
    const bool isPolled = hasClass() && classroom_.poll().poll() != nullptr;
    if (isPolled != (spreadSlide() >= 0)) { // The class has come or gone in the middle of a step.
        enterStep();
    }
    if (!classroom_.isOpen() && std::exchange(showsInvitation_, false)) {
        showSlide();
    }
    showClass();
}

void Presenter::showClass() {
    actions_->refresh();
    setVisible(projector_ != nullptr ? hasSecondScreen_ : classroom_.isOpen());
    const QString door = classroom_.isOpen()
                             ? Text::tr("Join at %1 with the code %2").arg(classroom_.place(), classroom_.code())
                             : QString();
    // Between presentations, one line says that the class is still connected.
    notesArea_->setHidden(projector_ == nullptr);
    controls_->setDirection(projector_ == nullptr ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    if (projector_ == nullptr) {
        status_->setText(door + "  ·  " + attendanceText(classroom_));
    } else if (showsInvitation_) {
        projector_->showInvitation(classroom_.link(), invitationHtml(classroom_));
        projector_->setFooter({}, keyHint());
    } else if (!classroom_.isOpen() && !keyHint().isEmpty()) {
        projector_->setFooter({}, keyHint());
    } else if (classroom_.poll().phase() == ClassPoll::Phase::Revealed) {
        projector_->setFooter(door, successText(classroom_.poll()));
    } else {
        projector_->setFooter(door, classroom_.isOpen() ? attendanceText(classroom_) : QString());
    }
}

} // namespace ql
