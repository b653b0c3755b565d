#include "ui/widgets/stepper.h"

#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

namespace ql {

Stepper::Stepper(const char* name, const parts::Words& words, const Domain& domain, double step,
                 const QKeySequence& fewer, const QKeySequence& more)
    : field_(new NumberField(domain)) {
    setObjectName(name);
    auto* frame = new QFrame;
    parts::setLook(frame, "field");
    auto* inside = parts::layOut<QHBoxLayout>(frame, 0, 0);
    const auto addButton = [&](const char* key, const parts::Words& tip, Glyph glyph, const QKeySequence& shortcut,
                               double change) {
        QAction* action = parts::action(this, key, tip, shortcut);
        action->setIcon(icon(glyph));
        connect(action, &QAction::triggered, this, [this, change] { stepBy(change); });
        QToolButton* button = parts::iconButton(action);
        onZoom(button, [button] { button->setIconSize(QSize(1, 1) * zoomed(14)); });
        setZoomedWidth(button, 28);
        button->setAutoRepeat(true);
        inside->addWidget(button);
    };
    addButton("less", [words] { return Text::tr("%1: fewer").arg(words()); }, Glyph::Minus, fewer, -step);
    inside->addWidget(field_);
    addButton("more", [words] { return Text::tr("%1: more").arg(words()); }, Glyph::Plus, more, step);

    field_->setAlignment(Qt::AlignCenter);
    onZoom(field_, [this] { fitField(); });
    field_->setSingleStep(step);
    onLanguage(field_, [this, words] { field_->setAccessibleName(words()); });
    connect(field_, &NumberField::valueChanged, this, &Stepper::changed);
    connect(field_, &NumberField::editingFinished, field_, [this] { field_->clearFocus(); });

    auto* row = parts::layOut<QHBoxLayout>(this, 0, spacing::small);
    row->addWidget(parts::label("muted", words));
    row->addWidget(frame);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Stepper::showNumber(double number) {
    if (number != shown_ || (!field_->hasFocus() && number != field_->number())) {
        shown_ = number;
        field_->setMaximum(std::max(field_->maximum(), number)); // A scenario may go beyond what can be typed.
        field_->setNumber(number);
        fitField();
    }
}

void Stepper::fitField() {
    field_->setFixedWidth(std::max(zoomed(46), field_->fontMetrics().horizontalAdvance(field_->text()) + zoomed(12)));
}

void Stepper::stepBy(double step) {
    // To the next multiple of the step, and by ones below it.
    const double value = field_->value();
    const double size = value + (step > 0 ? 0 : -0.5) < std::abs(step) ? 1 : std::abs(step);
    const double next = step > 0 ? (std::floor(value / size) + 1) * size : (std::ceil(value / size) - 1) * size;
    if (next >= field_->minimum()) {
        field_->setValue(next);
    }
}

} // namespace ql
