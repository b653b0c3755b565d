#include "ui/redis/redis_panel.h"

#include "ui/events/on_event.h"
#include "ui/redis/command_lines.h"
#include "ui/redis/connect_dialog.h"
#include "ui/runs/guidance.h"
#include "ui/runs/launcher.h"
#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/wrapping_row.h"

#include <QGridLayout>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedLayout>
#include <QTabBar>

namespace ql {

namespace {

enum class RedisPage : std::uint8_t { Commands, Raw, Lists, Server };

QStringList listLines(const redis::ServerStatus& server) {
    const redis::View& view = server.view;
    QStringList lines;
    const auto add = [&lines](const char* key, Count count, const std::vector<redis::Message>& entries) {
        lines << QString("%1 (%2)").arg(key, countText(count));
        for (const redis::Message& entry : entries) {
            lines << "  " + toQString(redis::excerptOf(entry.text, 40));
        }
        if (count > std::ssize(entries)) {
            lines << "  …";
        }
    };
    add("orders", view.waiting, view.front);
    add("claims", view.claimed, view.claims);
    add("delayed", view.delayed, view.soonest);
    add("dead", view.deadLetters, server.deadLetters);
    return lines;
}

QStringList serverLines(const RedisLink& link) {
    QStringList lines{toQString(link.address().shown()), toQString(link.address().key("orders")), {}};
    for (const redis::Presence& presence : link.server().view.workers) {
        const redis::Roster roster = redis::Roster::from(presence.text);
        const Count taxis = std::ssize(roster.states) - std::ranges::count(roster.states, '-');
        lines << Text::tr("%1: %2").arg(toQString(roster.label), Text::tr("%Ln taxi(s)", nullptr, plural(taxis)));
    }
    return lines;
}

} // namespace

QStringList measurementHeadings() {
    return {Text::tr("Commands\na second"), Text::tr("Blocked\nclients"), Text::tr("Wait for\na worker")};
}

QStringList measurementTexts(const RedisLink& link, redis::ConsumeMode mode) {
    const auto& [load, latency] = link.measured(mode);
    const bool isBrief = latency && *latency < std::chrono::seconds{1};
    const QString wait = latency ? durationText(*latency) : "–";
    return {load ? numberText(load->commandsPerSecond, 0) : "–", load ? countText(load->blockedClients) : "–",
            isBrief ? Text::tr("%1 ms").arg(numberText(toSeconds(*latency) * 1000, 1)) : wait};
}

RedisPanel::RedisPanel(Launcher& launcher, const Guidance& guidance)
    : launcher_(launcher), guidance_(guidance), pages_(new QStackedLayout(this)) {
    auto* table = new QWidget;
    parts::layOut<QVBoxLayout>(table, 0, 0)->addLayout(makeModeTable());
    QScrollArea* scroller = parts::scroller();
    scroller->setWidget(table);
    scroller->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    onEvent(table, QEvent::LayoutRequest, [scroller, table] { // Its own hint leaves no room for its scroll bar.
        scroller->setMinimumWidth(table->minimumSizeHint().width() + zoomed(spacing::medium));
    });
    auto* running = new QWidget;
    auto* row = parts::layOut<QHBoxLayout>(nullptr, 0, spacing::medium);
    row->addWidget(modes_ = scroller);
    row->addLayout(makeListing(), 1);
    standIn_ = parts::label("small", standInText);
    standIn_->setObjectName("standIn");
    auto* column = parts::layOut<QVBoxLayout>(running, 0, 2);
    column->addLayout(row, 1);
    column->addWidget(standIn_);
    pages_->addWidget(makeInvitation());
    pages_->addWidget(running);
}

QWidget* RedisPanel::makeInvitation() {
    start_ = parts::button("startRedis", [] { return Text::tr("Start Redis on this computer"); }, "primary");
    connect_ = parts::button("connectRedis", [] { return Text::tr("Connect to a Redis server…"); });
    connect(start_, &QPushButton::clicked, this, [this] { launcher_.useRedis({}); });
    connect(connect_, &QPushButton::clicked, this, [this] { showConnectDialog(launcher_, this); });
    auto* buttons = new WrappingRow;
    buttons->addWidget(start_);
    buttons->addWidget(connect_);
    buttons->addStretch();
    auto* page = new QWidget;
    auto* column = parts::layOut<QVBoxLayout>(page, spacing::small, spacing::medium);
    invitation_ = parts::paragraph("");
    onLanguage(invitation_, [this] { refreshInvitation(); });
    column->addWidget(invitation_);
    column->addLayout(buttons);
    column->addStretch();
    return page;
}

void RedisPanel::refreshInvitation() {
    const bool startsByItself = guidance_.staging().redisMode.has_value();
    const QString offer =
        startsByItself
            ? Text::tr("When you run this step, QueueLab starts a server and shows its commands here.")
            : Text::tr(
                  "The queue can live on a real Redis server, where other programs can push orders and bring workers. "
                  "A server that QueueLab starts is for you alone, and ends with QueueLab.");
    invitation_->setText(offer + u' ' + Text::tr("Where Redis is not installed, QueueLab uses a stand-in of its own."));
    start_->setHidden(startsByItself);
    connect_->setHidden(guidance_.staging().isLesson);
}

QLayout* RedisPanel::makeModeTable() {
    auto* grid = parts::layOut<QGridLayout>(nullptr, 0, 3);
    grid->setVerticalSpacing(0); // So that all the rows fit in a small window.
    for (int column = 0; column < measurementHeadings().size(); ++column) {
        QLabel* heading = parts::label("columnHeading", [column] { return measurementHeadings().at(column); });
        heading->setAlignment(Qt::AlignCenter);
        grid->addWidget(heading, 0, column + 1);
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const auto mode = static_cast<redis::ConsumeMode>(index);
        auto* choice = new QRadioButton;
        choice->setObjectName(toQString(redis::consumeModeNames[index]));
        choice->setFocusPolicy(Qt::TabFocus);
        onLanguage(choice, [choice, mode] { choice->setText(modeText(mode)); });
        connect(choice, &QRadioButton::clicked, this, [this, mode] {
            if (RedisLink* link = launcher_.redis()) {
                link->setMode(mode, link->permits());
            }
        });
        rows_[index].choice = choice;
        int column = 0;
        grid->addWidget(choice, static_cast<int>(index) + 1, column);
        for (QLabel*& figure : rows_[index].figures) {
            figure = parts::label("strong");
            figure->setObjectName(choice->objectName() + u'.' + QString::number(++column));
            figure->setAlignment(Qt::AlignCenter);
            figure->setMinimumWidth(zoomed(64));
            grid->addWidget(figure, static_cast<int>(index) + 1, column);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);

    permits_ = new NumberField({ValueKind::Whole, 1, 16});
    permits_->setObjectName("permits");
    onLanguage(permits_, [this] { permits_->setAccessibleName(Text::tr("Permits")); });
    setZoomedWidth(permits_, 48);
    connect(permits_, &NumberField::valueChanged, this, [this] {
        if (RedisLink* link = launcher_.redis()) {
            link->setMode(link->mode(), std::llround(permits_->number()));
        }
    });
    auto* setting = new QWidget;
    auto* row = parts::layOut<QHBoxLayout>(setting, 0, spacing::small);
    row->addWidget(parts::label("strong", [] { return Text::tr("Permits"); }));
    row->addWidget(permits_);
    row->addStretch();
    grid->addWidget(setting, 0, 0);
    return grid;
}

QLayout* RedisPanel::makeListing() {
    listings_ = new QTabBar;
    listings_->setObjectName("listings");
    listings_->setExpanding(false);
    listings_->setFocusPolicy(Qt::TabFocus);
    listing_ = new QPlainTextEdit;
    listing_->setObjectName("listing");
    listing_->setReadOnly(true);
    listing_->setTabStopDistance(zoomed(62));
    parts::setLook(listing_, "listing");
    listing_->setFocusPolicy(Qt::TabFocus);
    for (int index = 0; index <= static_cast<int>(RedisPage::Server); ++index) {
        listings_->addTab({});
    }
    onLanguage(this, [this] {
        listings_->setTabText(static_cast<int>(RedisPage::Commands), Text::tr("Commands"));
        listings_->setTabText(static_cast<int>(RedisPage::Raw), Text::tr("Raw"));
        listings_->setTabText(static_cast<int>(RedisPage::Lists), Text::tr("Lists"));
        listings_->setTabText(static_cast<int>(RedisPage::Server), Text::tr("Server"));
        listings_->setAccessibleName("Redis");
        listing_->setAccessibleName("Redis");
    });
    connect(listings_, &QTabBar::currentChanged, this, [this] {
        listing_->clear();
        refresh();
    });
    auto* column = parts::layOut<QVBoxLayout>(nullptr, 0, 2);
    column->addWidget(listings_);
    column->addWidget(listing_, 1);
    footnote_ = parts::label("small", [] { return Text::tr("* Sent differently: see Raw"); });
    footnote_->hide();
    footnote_->setObjectName("otherForm");
    column->addWidget(footnote_);
    return column;
}

void RedisPanel::refresh() {
    RedisLink* link = launcher_.redis();
    pages_->setCurrentIndex(link != nullptr ? 1 : 0);
    if (link == nullptr) {
        refreshInvitation();
        return;
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const auto mode = static_cast<redis::ConsumeMode>(index);
        rows_[index].choice->setChecked(link->mode() == mode);
        QStringList texts = measurementTexts(*link, mode);
        for (QLabel* figure : rows_[index].figures) {
            figure->setText(texts.takeFirst());
        }
    }
    // A step with no stream of orders has nothing to measure, so the commands get the room.
    modes_->setHidden(guidance_.staging().isLesson && launcher_.scenarioToSave().orders.rateIn(0).isZero());
    standIn_->setVisible(link->isStandIn());
    permits_->parentWidget()->setVisible(link->mode() == redis::ConsumeMode::Semaphore);
    if (!permits_->hasFocus()) {
        permits_->setNumber(static_cast<double>(link->permits()));
    }
    refreshListing(*link);
}

void RedisPanel::refreshListing(RedisLink& link) {
    const auto shown = static_cast<RedisPage>(listings_->currentIndex());
    QStringList lines;
    const bool isLog = shown == RedisPage::Commands || shown == RedisPage::Raw;
    if (shown == RedisPage::Commands) {
        // A lesson has no use for the processing list until a worker crashes.
        const Scenario scenario = launcher_.scenarioToSave();
        const bool knowsMoves = !guidance_.staging().isLesson || scenario.workers.crash > 0 ||
                                scenario.hasAction({Command::Kind::CrashWorker});
        lines = commandLines(link.commands(), link.mode(), knowsMoves ? TaughtCommands::Moves : TaughtCommands::Pops);
    } else if (shown == RedisPage::Raw) {
        for (const redis::LoggedCommand& command : link.commands()) {
            lines << toQString(command.raw);
        }
    } else {
        lines = shown == RedisPage::Lists ? listLines(link.server()) : serverLines(link);
    }
    footnote_->setVisible(shown == RedisPage::Commands && std::ranges::any_of(lines, [](const QString& line) {
                              return line.contains(QString(otherFormMark) + u'\t');
                          }));
    listing_->setFont(shown == RedisPage::Commands ? appFont(12) : codeFont(12));
    listing_->setLineWrapMode(shown == RedisPage::Commands ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    // It holds still while the user is reading further up, or copying.
    QScrollBar& bar = *listing_->verticalScrollBar();
    const bool isBeingRead =
        listing_->textCursor().hasSelection() || (isLog && bar.value() < bar.maximum() && listing_->underMouse());
    if (const QString text = lines.join(u'\n'); !isBeingRead && text != listing_->toPlainText()) {
        const int position = bar.value();
        listing_->setPlainText(text);
        bar.setValue(isLog ? bar.maximum() : position);
    }
}

} // namespace ql
