#include "ui/teach/presenter_actions.h"

#include "ui/classroom/network_menu.h"
#include "ui/teach/presenter.h"
#include "ui/teach/projector.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QAction>
#include <QMenu>

namespace ql {

PresenterActions::PresenterActions(Presenter& presenter, Classroom& classroom)
    : QObject(&presenter), presenter_(presenter), classroom_(classroom),
      back_(add(
          "slideBack", [] { return Text::tr("Back"); }, [this] { presenter_.go(-1); })),
      next_(add(
          "slideNext", [] { return Text::tr("Next"); }, [this] { presenter_.go(1); })),
      otherView_(add(
          "otherView", [] { return Text::tr("Other view"); }, [this] { presenter_.showOtherView(); }, Qt::Key_V)),
      askAgain_(add(
          "askAgain", [] { return Text::tr("Ask again"); }, [this] { presenter_.askAgain(); }, Qt::Key_N)),
      hands_(add(
          "countHands", [] { return Text::tr("Count hands"); }, [this] { presenter_.countHands(); }, Qt::Key_H)),
      invite_(add(
          "invite", [] { return Text::tr("Let the class answer on phones"); }, [this] { presenter_.invite(); },
          Qt::Key_J)),
      lunch_(add(
          "classLunch", [] { return Text::tr("Let the class order lunch"); }, [this] { presenter_.toggleLunch(); })),
      endClass_(add(
          "endClass", [] { return Text::tr("End the class"); }, [this] { classroom_.close(); })),
      resume_(add(
          "resumePresenting", [] { return Text::tr("Present"); }, [this] { presenter_.start(); })),
      stop_(add("endPresenting", [] { return Text::tr("Leave"); }, [this] { presenter_.stop(); })) {
    lunch_->setCheckable(true);
}

QAction* PresenterActions::add(const char* name, const std::function<QString()>& words,
                               const std::function<void()>& react, const QKeySequence& key) {
    QAction* action = parts::action(&presenter_, name, words, key);
    connect(action, &QAction::triggered, &presenter_, react);
    return action;
}

QWidget* PresenterActions::makeBar(const QList<QAction*>& ofTheRun) const {
    auto* bar = new QWidget;
    auto* row = parts::layOut<QHBoxLayout>(bar, 0, spacing::small);
    const auto addButton = [row](QAction* action) {
        QPushButton* button = parts::actionButton(action);
        row->addWidget(button);
        button->setVisible(action->isVisible());
        connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
        return button;
    };
    if (!ofTheRun.isEmpty()) {
        auto* group = new QWidget;
        group->setObjectName("runControls");
        auto* inside = parts::layOut<QHBoxLayout>(group, 0, spacing::small);
        for (QAction* action : ofTheRun) {
            inside->addWidget(parts::iconButton(action, action->objectName() == u"play" ? "play" : "flat"));
        }
        inside->addSpacing(2 * spacing::large);
        row->addWidget(group);
    }
    addButton(back_);
    parts::setLook(addButton(next_), "primary");
    for (QAction* action : {otherView_, askAgain_, hands_, resume_}) {
        addButton(action);
    }
    QPushButton* more = parts::menuButton("classMenu");
    onLanguage(more, [more] { more->setText(Text::tr("Class")); });
    connect(more->menu(), &QMenu::aboutToShow, more, [this, more] { fillClassMenu(*more->menu()); });
    row->addWidget(more);
    addButton(stop_);
    return bar;
}

void PresenterActions::fillClassMenu(QMenu& menu) const {
    menu.clear();
    menu.addActions({invite_, lunch_});
    if (classroom_.isOpen()) {
        addNetworkChoices(menu, classroom_.address(),
                          [this](const OwnAddress& address) { presenter_.inviteTo(address); });
    }
    menu.addSeparator();
    menu.addAction(endClass_);
}

void PresenterActions::refresh() {
    const bool isPresenting = presenter_.projector() != nullptr;
    const ClassPoll& poll = classroom_.poll();
    for (QAction* action : {back_, next_, stop_}) {
        action->setVisible(isPresenting);
    }
    otherView_->setVisible(isPresenting && presenter_.projector()->showsRun());
    resume_->setVisible(!isPresenting);
    askAgain_->setVisible(poll.poll() != nullptr && poll.phase() != ClassPoll::Phase::Open && presenter_.hasClass());
    hands_->setVisible(poll.poll() != nullptr && poll.poll()->takesHands() &&
                       poll.phase() != ClassPoll::Phase::Revealed && classroom_.attendance().voters == 0);
    lunch_->setChecked(classroom_.takesOrders());
    endClass_->setVisible(classroom_.isOpen());
}

} // namespace ql
