#include "ui/panels/transport_bar.h"

#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/workbench/workbench.h"

#include <QMenu>

namespace ql {

namespace {

QString speedText(double speed) {
    return numberText(speed).remove(QLocale().groupSeparator()) + u'×';
}

} // namespace

TransportBar::TransportBar(Workbench& workbench)
    : workbench_(workbench), play_(parts::action(this, "play", {}, Qt::Key_Space)), speed_(parts::menuButton("speed")),
      clock_(parts::label("title")), state_(parts::label("small")) {
    auto* row = parts::layOut<QHBoxLayout>(this, 0, 4);
    const auto addButton = [&](QAction* action, Glyph glyph, void (Workbench::*slot)(), const char* look = "flat") {
        action->setIcon(icon(glyph));
        connect(action, &QAction::triggered, &workbench, slot);
        row->addWidget(parts::iconButton(action, look));
    };
    addButton(parts::action(
                  this, "restart", [] { return Text::tr("Restart"); }, Qt::Key_R),
              Glyph::Restart, &Workbench::restart);
    addButton(parts::action(
                  this, "stepBack", [] { return Text::tr("Step back"); }, Qt::Key_Left),
              Glyph::Back, &Workbench::stepBack);
    addButton(play_, Glyph::Play, &Workbench::togglePlay, "play");
    addButton(parts::action(
                  this, "step", [] { return Text::tr("Step forward"); }, Qt::Key_Right),
              Glyph::Forward, &Workbench::step);
    addSpeedMenu();
    clock_->setObjectName("clock");
    state_->setObjectName("state");
    for (QWidget* widget : std::initializer_list<QWidget*>{speed_, clock_, state_}) {
        row->addSpacing(spacing::small);
        row->addWidget(widget);
    }

    connect(&workbench, &Workbench::refreshed, this, &TransportBar::refresh);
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
        state_->setFixedWidth(widest + 4);
        refresh();
    };
    onLanguage(this, fit);
    onZoom(this, fit);
}

void TransportBar::addSpeedMenu() {
    setZoomedWidth(speed_, 84);
    QMenu* menu = speed_->menu();
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const double speed : Workbench::speeds) {
            QAction* choice = menu->addAction(speedText(speed), this, [this, speed] { workbench_.setSpeed(speed); });
            choice->setCheckable(true);
            choice->setChecked(speed == workbench_.player().speed());
        }
    });
    QAction* faster = parts::action(this, "faster", {});
    faster->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    connect(faster, &QAction::triggered, this, [this] { changeSpeed(1); });
    connect(parts::action(this, "slower", {}, Qt::Key_Minus), &QAction::triggered, this, [this] { changeSpeed(-1); });
}

void TransportBar::changeSpeed(int notches) {
    const auto& speeds = Workbench::speeds;
    const auto index = std::ranges::lower_bound(speeds, workbench_.player().speed()) - speeds.begin() + notches;
    workbench_.setSpeed(speeds[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(speeds) - 1))]);
}

void TransportBar::refresh() {
    const Snapshot& snapshot = *workbench_.snapshot();
    const bool isRunning = workbench_.isRunning();
    if (const QString verb = isRunning ? Text::tr("Pause") : Text::tr("Play"); verb != play_->text()) {
        play_->setText(verb);
        play_->setIcon(icon(isRunning ? Glyph::Pause : Glyph::Play));
    }
    speed_->setText(speedText(workbench_.speed()));
    speed_->setEnabled(workbench_.redis() == nullptr);

    // A label of fixed size can change its text without having the whole window laid out again.
    const QString time = clockText(*snapshot.scenario, snapshot.time);
    if (time.size() != clock_->text().size()) {
        clock_->setFixedSize(QFontMetrics(appFont(zoomed(21), QFont::Bold)).horizontalAdvance(time) + 6, zoomed(32));
    }
    clock_->setText(time);
    const QString still = workbench_.player().isLookingBack() ? Text::tr("looking back") : Text::tr("paused");
    const QString unfinished = isRunning ? QString() : still;
    state_->setText(snapshot.isOver ? Text::tr("finished") : unfinished);
}

} // namespace ql
