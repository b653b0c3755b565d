#pragma once

#include <QObject>

namespace ql {

/// What someone who uses only the keyboard expects, in every window of the application:
/// - Space and the arrows drive the run, except on a control that uses them itself.
/// - Enter presses the focused button.
/// - Whatever has the focus is scrolled into view.
class KeyboardHelp final : public QObject {
public:
    explicit KeyboardHelp(QWidget* parent);

    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace ql
