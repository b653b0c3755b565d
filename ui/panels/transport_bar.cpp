#include "ui/panels/transport_bar.h"

#include "ui/runs/current_run.h"
#include "ui/runs/transport.h"
#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QMenu>

namespace ql {

namespace {

QString speedText(double speed) {
    return numberText(speed).remove(QLocale().groupSeparator()) + u'×';
}

} // namespace

TransportBar::TransportBar(const CurrentRun& run, Transport& transport)
    : run_(run), transport_(transport), play_(parts::action(this, "play", {}, Qt::Key_Space)),
      cancel_(parts::action(this, "cancelSeek", {}, Qt::Key_Escape)), speed_(parts::menuButton("speed")),
      clock_(parts::label("title")), state_(parts::label("small")),
      clockAndState_(parts::layOut<QHBoxLayout>(nullptr, 0, 0)) {
    auto* row = parts::layOut<QHBoxLayout>(this, 0, 4);
    const auto addButton = [&](QAction* action, Glyph glyph, void (Transport::*slot)(), const char* look = "flat") {
        action->setIcon(icon(glyph));
        connect(action, &QAction::triggered, &transport, slot);
        row->addWidget(parts::iconButton(action, look));
    };
    addButton(parts::action(
                  this, "restart", [] { return Text::tr("Restart"); }, Qt::Key_R),
              Glyph::Restart, &Transport::restart);
    addButton(parts::action(
                  this, "stepBack", [] { return Text::tr("Step back"); }, Qt::Key_Left),
              Glyph::Back, &Transport::stepBack);
    addButton(play_, Glyph::Play, &Transport::togglePlay, "play");
    addButton(parts::action(
                  this, "step", [] { return Text::tr("Step forward"); }, Qt::Key_Right),
              Glyph::Forward, &Transport::step);
    addSpeedMenu();
    connect(cancel_, &QAction::triggered, &transport, &Transport::pause);
    clock_->setObjectName("clock");
    state_->setObjectName("state");
    row->addSpacing(spacing::small);
    row->addWidget(speed_);
    row->addSpacing(spacing::small);
    clockAndState_->addWidget(clock_);
    clockAndState_->addWidget(state_);
    row->addLayout(clockAndState_);

    connect(&run, &CurrentRun::refreshed, this, &TransportBar::refresh);
    const auto fit = [this] {
        clock_->clear();
        play_->setText({});
        speed_->setToolTip(Text::tr("Speed (+ and -)"));
        speed_->setAccessibleDescription(speed_->toolTip());
        // Wide enough for any state, so that the buttons stay under the mouse.
        int widest = 0;
        for (const QString& state : {Text::tr("paused"), Text::tr("finished"), Text::tr("looking back")}) {
            widest = std::max(widest, QFontMetrics(appFont(zoomed(12))).horizontalAdvance(state));
        }
        state_->setFixedSize(widest + 4, zoomed(16));
        refresh();
    };
    onLanguage(this, fit);
    onZoom(this, fit);
}

void TransportBar::setNarrow(bool isNarrow) {
    clockAndState_->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    clockAndState_->setSpacing(isNarrow ? 0 : spacing::medium);
}

void TransportBar::addSpeedMenu() {
    setZoomedWidth(speed_, 84);
    QMenu* menu = speed_->menu();
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const double speed : Transport::speeds) {
            QAction* choice = menu->addAction(speedText(speed), this, [this, speed] { transport_.setSpeed(speed); });
            choice->setCheckable(true);
            choice->setChecked(speed == transport_.speed());
        }
    });
    QAction* faster = parts::action(this, "faster", {});
    faster->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    connect(faster, &QAction::triggered, this, [this] { changeSpeed(1); });
    connect(parts::action(this, "slower", {}, Qt::Key_Minus), &QAction::triggered, this, [this] { changeSpeed(-1); });
}

void TransportBar::changeSpeed(int notches) {
    const auto& speeds = Transport::speeds;
    const auto index = std::ranges::lower_bound(speeds, transport_.speed()) - speeds.begin() + notches;
    transport_.setSpeed(speeds[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(speeds) - 1))]);
}

void TransportBar::refresh() {
    const Snapshot& snapshot = *run_.snapshot();
    const bool isRunning = run_.isRunning();
    if (const QString verb = isRunning ? Text::tr("Pause") : Text::tr("Play"); verb != play_->text()) {
        play_->setText(verb);
        play_->setIcon(icon(isRunning ? Glyph::Pause : Glyph::Play));
    }
    cancel_->setEnabled(run_.status().computedUpTo.has_value());
    speed_->setText(speedText(run_.status().isShared ? run_.status().speed : transport_.speed()));
    speed_->setEnabled(run_.can(Ability::ChangeSpeed));

    // A label of fixed size can change its text without having the whole window laid out again.
    const bool isPuzzle = run_.refusalOf(Ability::Act) == Refusal::MovesAreChosen; // Its start is step 1.
    const QString count =
        isPuzzle ? Text::tr("Moves: %1").arg(snapshot.steps - 1) : Text::tr("Step %1").arg(snapshot.steps);
    const QString time = snapshot.hasClock ? clockText(*snapshot.scenario, snapshot.time) : count;
    if (time.size() != clock_->text().size() || (!snapshot.hasClock && time != clock_->text())) {
        const QFontMetrics metrics(appFont(zoomed(21), QFont::Bold));
        clock_->setFixedSize(std::max(metrics.horizontalAdvance(time), metrics.horizontalAdvance("00:00:00")) + 6,
                             zoomed(26));
    }
    clock_->setText(time);
    const QString still =
        run_.refusalOf(Ability::Act) == Refusal::ShowsItsPast ? Text::tr("looking back") : Text::tr("paused");
    const QString unfinished = isRunning ? QString() : still;
    state_->setText(snapshot.isOver ? Text::tr("finished") : unfinished);
}

} // namespace ql
