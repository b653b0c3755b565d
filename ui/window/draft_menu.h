#pragma once

#include "ui/window/drafts.h"

#include <QMenu>

namespace ql {

class CurrentRun;
class Launcher;

/// Keeps the playground's changed scenario as a draft, lists the earlier ones, and tells the user about both.
class DraftMenu : public QMenu {
    Q_OBJECT

public:
    DraftMenu(CurrentRun& run, Launcher& launcher, QWidget* owner);

    void restore() { drafts_.restore(); }
    void noteSaved() { drafts_.noteSaved(); }
    /// Asks before the window closes on a change that could not be written.
    void guard(QWidget& window);

signals:
    void reopened();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();

    Drafts drafts_;
    QWidget* guarded_ = nullptr;
    bool mayLoseChanges_ = false;
};

} // namespace ql
