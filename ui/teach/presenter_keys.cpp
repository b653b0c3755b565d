// The part of `Presenter` that reads the clicker and the keyboard.

#include "ui/course/course_pane.h"
#include "ui/runs/run_parts.h"
#include "ui/teach/presenter.h"
#include "ui/teach/projector.h"
#include "ui/teach/slide_offers.h"
#include "ui/text/text.h"

#include <QKeyEvent>

namespace ql {

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const QWidget* widget = isKey ? qobject_cast<QWidget*>(watched) : nullptr;
    if (widget == nullptr || (widget->window() != projector_ && widget->window() != window())) {
        return false;
    }
    const bool isInControl =
        widget->window() == projector_ ? widget->testAttribute(Qt::WA_InputMethodEnabled) : widget != window();
    const std::function<void()> act = meaningOf(*static_cast<QKeyEvent*>(event), isInControl);
    if (act && event->type() == QEvent::KeyPress) {
        act();
    }
    event->setAccepted(act || event->isAccepted());
    return static_cast<bool>(act);
}

/// With a second screen, the laptop has the buttons.
QString Presenter::keyHint() const {
    if (!showsKeys_ || hasSecondScreen_) {
        return {};
    }
    return pane_.session() != nullptr || showsInvitation_ ? Text::tr("→ goes on · Esc leaves")
                                                          : Text::tr("Space plays · Esc leaves");
}

std::function<void()> Presenter::meaningOf(const QKeyEvent& key, bool isInControl) {
    const int code = key.key();
    // Some clickers send arrows. With Shift, or in the playground, those still step the run.
    const bool takesArrows = !isInControl && (pane_.session() != nullptr || showsInvitation_ || offersLessons_);
    if (takesArrows && key.modifiers().testFlag(Qt::ShiftModifier) && (code == Qt::Key_Right || code == Qt::Key_Left)) {
        return [this, code] { code == Qt::Key_Right ? runs_.transport.step() : runs_.transport.stepBack(); };
    }
    if (code == Qt::Key_PageDown || (takesArrows && (code == Qt::Key_Right || code == Qt::Key_Down))) {
        return [this] { go(1); };
    }
    if (code == Qt::Key_PageUp || (takesArrows && (code == Qt::Key_Left || code == Qt::Key_Up))) {
        return [this] { go(-1); };
    }
    if (!isInControl && (code == Qt::Key_B || code == Qt::Key_Period)) {
        return [this] { projector_->toggleBlank(); };
    }
    if (code == Qt::Key_Escape && isInControl && projector_->isActiveWindow()) {
        return [this] { projector_->setFocus(); };
    }
    const bool isPlain =
        !isInControl && !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (std::function<void()> offer = isPlain ? projector_->offers().meaningOf(code) : nullptr) {
        return offer;
    }
    return code == Qt::Key_Escape ? [this] { stop(); } : std::function<void()>();
}

} // namespace ql
