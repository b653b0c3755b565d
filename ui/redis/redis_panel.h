#pragma once

#include "core/redis/consume_mode.h"
#include "ui/widgets/parts.h"

class QPlainTextEdit;
class QRadioButton;
class QStackedLayout;
class QTabBar;

namespace ql {

class NumberField;
class RedisLink;
class Guidance;
class Launcher;

/// The columns of the comparison, and what one way to consume has in them.
QStringList measurementHeadings();
QStringList measurementTexts(const RedisLink& link, redis::ConsumeMode mode);

/// The ways to consume with what each has cost, the commands, and the lists. Or the way to a server.
class RedisPanel : public QWidget {
    Q_OBJECT

public:
    RedisPanel(Launcher& launcher, const Guidance& guidance);

    void refresh();

private:
    struct ModeRow {
        QRadioButton* choice = nullptr;
        std::array<QLabel*, 3> figures{};
    };

    QWidget* makeInvitation();
    void refreshInvitation();
    QLayout* makeModeTable();
    QLayout* makeListing();
    void refreshListing(RedisLink& link);

    Launcher& launcher_;
    const Guidance& guidance_;
    QStackedLayout* pages_;
    QLabel* invitation_ = nullptr;
    QPushButton* start_ = nullptr;
    QPushButton* connect_ = nullptr;
    std::array<ModeRow, redis::consumeModeNames.size()> rows_;
    NumberField* permits_ = nullptr;
    QWidget* modes_ = nullptr;
    QTabBar* listings_ = nullptr;
    QPlainTextEdit* listing_ = nullptr;
    QLabel* footnote_ = nullptr;
    QLabel* standIn_ = nullptr;
};

} // namespace ql
