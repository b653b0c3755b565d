#pragma once

#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

namespace ql {

/// A labelled number with a minus and a plus, which can also be typed.
class Stepper : public QWidget {
    Q_OBJECT

public:
    Stepper(const char* name, const parts::Words& words, const Domain& domain, double step, const QKeySequence& fewer,
            const QKeySequence& more);

    /// Leaves alone what the user is typing.
    void showNumber(double number);

signals:
    void changed(double number);

private:
    void fitField();
    void stepBy(double step);

    NumberField* field_;
    double shown_ = -1;
};

} // namespace ql
