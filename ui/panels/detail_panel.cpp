#include "ui/panels/detail_panel.h"

#include "ui/chart/plot.h"
#include "ui/events/on_event.h"
#include "ui/panels/compare_panel.h"
#include "ui/panels/minute_table.h"
#include "ui/panels/sweep_panel.h"
#include "ui/panels/timeline_bar.h"
#include "ui/redis/class_panel.h"
#include "ui/redis/console_panel.h"
#include "ui/redis/redis_panel.h"
#include "ui/runs/run_parts.h"
#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/threads/listing_painter.h"
#include "ui/threads/program_panel.h"
#include "ui/threads/thread_view.h"
#include "ui/widgets/folding_tabs.h"
#include "ui/widgets/tables.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabBar>

namespace ql {

namespace {

constexpr int deadLetterTab = static_cast<int>(Detail::DeadLetters);
constexpr int tabCount = static_cast<int>(Detail::Experiment) + 1;

/// In the playground, a newcomer can do without these.
bool isRare(Detail detail, bool isOnRedis) {
    return QList{Detail::Flow, Detail::Waits, Detail::Compare, Detail::WhatIf}.contains(detail) ||
           (detail == Detail::Redis && !isOnRedis);
}

/// With no queue on the stage, there are only calls that have not been answered or finished.
bool hasOnlyCalls(const RunParts& runs) {
    return !runs.run.snapshot()->scenario->queue.enabled && !runs.comparison.queued();
}

} // namespace

DetailPanel::DetailPanel(RunParts& runs)
    : runs_(runs), tabs_(new FoldingTabs("details", tabCount, [] { return Text::tr("More views"); })),
      pages_(new QStackedWidget), jump_(makeJumpMenu()),
      timeline_(new TimelineBar(runs.run, runs.transport, runs.comparison)), plot_(new Plot),
      minutes_(new MinuteTable(this)) {
    parts::setLook(this, "card");
    plot_->setObjectName("plot");
    onZoom(plot_, [this] { plot_->setZoom(Comfort::current().zoom()); });
    pages_->addWidget(plot_);
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    source_ = parts::button("showSource", [this] { return sourceText(); }, "link");
    connect(source_, &QPushButton::clicked, this, [this] {
        isSourceWanted_ = !isSourceWanted_;
        refresh();
    });

    auto* top = new QHBoxLayout;
    top->addWidget(tabs_, 1);
    top->addWidget(jump_);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, 2);
    column->setContentsMargins(spacing::large, 4, spacing::medium, spacing::small);
    column->addLayout(top);
    column->addWidget(pages_, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(timeline_, 1);
    bottom->addWidget(source_, 0, Qt::AlignRight);
    column->addLayout(bottom);

    connect(tabs_, &FoldingTabs::opened, this, [this] {
        pages_->setCurrentWidget(pageFor(current()));
        parts::tabInto(*pages_, tabs_->bar());
        runs_.transport.setStepSize(current() == Detail::Threads ? StepSize::Transition : StepSize::Instant);
        refresh();
    });
    connect(&runs.run, &CurrentRun::detailsRefreshed, this, &DetailPanel::refresh);
    onZoom(this, [this] { placeSource(); });
    onEvent(plot_, QEvent::Resize, [this] { refresh(); });
    onEvent(this, QEvent::StyleChange, [this] { refresh(); });
    connect(&runs.guidance, &Guidance::stagingChanged, this, [this] {
        showStagedTabs();
        const Staging& staging = runs_.guidance.staging();
        isSourceWanted_ = staging.showsSource;
        const Detail first = staging.isLesson && staging.details.contains(Detail::Threads)
                                 ? Detail::Threads
                                 : staging.details.value(0, Detail::Backlog);
        showDetail(runs_.guidance.experiment() ? Detail::Experiment : first);
        if (staging.redisMode) {
            showDetail(staging.details.contains(Detail::Console) ? Detail::Console : Detail::Redis);
        }
    });
    connect(&runs.lab, &CodeLab::scheduleShown, this,
            [this] { showDetail(current() == Detail::Output ? Detail::Output : Detail::Program); });
    connect(&runs.lab, &CodeLab::rushShown, this,
            [this] { showDetail(current() == Detail::Output ? Detail::Output : Detail::Backlog); });
    connect(&runs.run, &CurrentRun::loaded, this, [this] {
        if (const std::pair isShared(runs_.run.status().isShared, isWithAClass());
            std::exchange(wasShared_, isShared) != isShared) {
            showStagedTabs();
        }
    });
    showStagedTabs();
    onLanguage(this, [this] { translate(); });
}

QPushButton* DetailPanel::makeJumpMenu() {
    QPushButton* button = parts::menuButton("jump");
    parts::setLook(button, "menuLink");
    onLanguage(button, [button] { button->setText(Text::tr("Jump to")); });
    const auto add = [&](EventKind kind, Qt::Key key, const parts::Words& next, const parts::Words& previous) {
        for (const Direction direction : {Direction::Forward, Direction::Back}) {
            const bool isNext = direction == Direction::Forward;
            QAction* action = parts::action(this, "jump", isNext ? next : previous,
                                            isNext ? QKeySequence(key) : QKeySequence(Qt::SHIFT | key));
            connect(action, &QAction::triggered, this,
                    [this, kind, direction] { runs_.transport.jump(kind, direction); });
            button->menu()->addAction(action);
        }
        button->menu()->addSeparator();
    };
    add(
        EventKind::Dead, Qt::Key_D, [] { return Text::tr("Next dead letter"); },
        [] { return Text::tr("Previous dead letter"); });
    add(
        EventKind::Lead, Qt::Key_L, [] { return Text::tr("Next change of leader"); },
        [] { return Text::tr("Previous change of leader"); });
    add(
        EventKind::Fail, Qt::Key_F, [] { return Text::tr("Next failed attempt"); },
        [] { return Text::tr("Previous failed attempt"); });
    add(EventKind::Crash, Qt::Key_K, [] { return Text::tr("Next crash"); }, [] { return Text::tr("Previous crash"); });
    return button;
}

void DetailPanel::showDetail(Detail detail) {
    tabs_->open(static_cast<int>(detail));
}

void DetailPanel::hostDeadLetters(QWidget* panel) {
    if (panel == nullptr && current() == Detail::DeadLetters) {
        showDetail(Detail::Backlog);
    }
    deadLetters_ = panel;
    if (panel != nullptr) {
        pages_->addWidget(panel);
    }
    showStagedTabs();
}

bool DetailPanel::isWithAClass() const {
    return runs_.launcher.redis() != nullptr && !runs_.launcher.redis()->isPrivate();
}

void DetailPanel::showStagedTabs() {
    const Staging& staging = runs_.guidance.staging();
    QList<Detail> shown = staging.details;
    // These need the run's past, which a server does not keep. A step's staging comes before its run.
    if (runs_.run.status().isShared && shown.contains(Detail::Redis)) {
        shown.removeIf([](Detail detail) { return detail >= Detail::Waits && detail <= Detail::WhatIf; });
        if (!staging.isLesson) {
            shown << Detail::Console;
        }
    }
    if (isWithAClass()) {
        shown << Detail::Class;
    }
    if (runs_.guidance.experiment()) {
        shown << Detail::Experiment;
    }
    if (deadLetters_ != nullptr) {
        shown << Detail::DeadLetters;
    }
    QList<int> offered;
    QList<int> rare;
    for (const Detail detail : std::as_const(shown)) {
        offered << static_cast<int>(detail);
        if (!staging.isLesson && isRare(detail, runs_.run.status().isShared)) {
            rare << offered.back();
        }
    }
    tabs_->offer(offered, rare);
    jump_->setHidden(staging.isLesson || runs_.run.status().isShared);
    for (QAction* action : actions()) {
        action->setEnabled(!staging.isLesson);
    }
}

Plot& DetailPanel::chart() {
    if (auto* swept = current() == Detail::WhatIf ? sweep_->findChild<Plot*>() : nullptr;
        swept != nullptr && swept->isVisible()) {
        return *swept;
    }
    if (pages_->currentWidget() != plot_) {
        showDetail(Detail::Backlog);
    }
    return *plot_;
}

Detail DetailPanel::current() const {
    return static_cast<Detail>(tabs_->current());
}

QWidget* DetailPanel::pageFor(Detail detail) {
    const auto page = [this](auto*& widget, auto make) -> QWidget* {
        if (widget == nullptr) {
            widget = make();
            pages_->addWidget(widget);
        }
        return widget;
    };
    switch (detail) {
    case Detail::Table:
        return page(table_, [this] {
            auto* table = new QTableView;
            table->setObjectName("minutes");
            table->setModel(minutes_);
            onLanguage(table, [table] { table->setAccessibleName(Text::tr("Table")); });
            styleAsReport(*table);
            fitColumn(*table, table->horizontalHeader()->count() - 1);
            return table;
        });
    case Detail::Threads:
        return page(threads_, [this] { return new ThreadView(runs_.run, runs_.guidance); });
    case Detail::Program:
        return page(program_, [this] { return new ProgramPanel(runs_.lab, runs_.transport); });
    case Detail::Output:
        return page(output_, [] {
            auto* output = new QPlainTextEdit;
            output->setObjectName("programOutput");
            output->setFont(codeFont(13));
            parts::setLook(output, "output");
            output->setReadOnly(true);
            output->setUndoRedoEnabled(false);
            onLanguage(output, [output] {
                output->setAccessibleName(Text::tr("Output"));
                output->setPlaceholderText(Text::tr("What your code prints appears here."));
            });
            return output;
        });
    case Detail::Compare:
        return page(compare_, [this] { return new ComparePanel(runs_.run, runs_.comparison); });
    case Detail::WhatIf:
        return page(sweep_, [this] { return new SweepPanel(runs_.run, runs_.launcher, runs_.comparison); });
    case Detail::Redis:
        return page(redis_, [this] { return new RedisPanel(runs_.launcher, runs_.guidance); });
    case Detail::Console:
        return page(console_, [this] { return new ConsolePanel(runs_.run, runs_.launcher, runs_.guidance); });
    case Detail::Class:
        return page(class_,
                    [this] { return new ClassPanel(runs_.launcher, [this](int width) { return plotData(width); }); });
    case Detail::DeadLetters:
        return deadLetters_;
    default:
        return plot_;
    }
}

void DetailPanel::translate() {
    const QStringList names{Text::tr("Backlog"),
                            Text::tr("Dead letters"),
                            Text::tr("Table"),
                            Text::tr("In and out"),
                            Text::tr("Waits"),
                            Text::tr("Threads"),
                            Text::tr("Threads"),
                            Text::tr("Output"),
                            Text::tr("Compare"),
                            Text::tr("What if"),
                            "Redis",
                            Text::tr("Console"),
                            Text::tr("Class"),
                            Text::tr("Experiment")};
    for (int index = 0; index < names.size(); ++index) {
        tabs_->setName(index, names[index]);
    }
    plot_->setAccessibleName(Text::tr("Chart"));
    tabs_->bar().setAccessibleName(Text::tr("Details"));
    emit minutes_->headerDataChanged(Qt::Horizontal, 0, minutes_->columnCount({}) - 1);
    refresh();
}

QString DetailPanel::sourceText() const {
    return isSourceWanted_ ? Text::tr("Diagram") : Text::tr("Source");
}

/// The source, a listing and the console need more height than any chart.
void DetailPanel::placeSource() {
    const bool isOffered = threads_ != nullptr && pages_->currentWidget() == threads_ && threads_->hasSource();
    const bool isShown = isOffered && isSourceWanted_;
    source_->setVisible(isOffered);
    source_->setText(sourceText());
    if (threads_ != nullptr) {
        threads_->setShowsSource(isShown);
    }
    const int usual = current() == Detail::Console || current() == Detail::Class ? 175 : 130;
    const int needed = runs_.guidance.staging().details.contains(Detail::Program) ? 200 : usual;
    const Listing* listing = runs_.guidance.listing();
    constexpr int timelineHeight = 28;
    const int listed = listing != nullptr ? std::min(270, threads::listingHeight(*listing) + timelineHeight) : 0;
    setMinimumHeight(60 + zoomed(isShown ? 270 : std::max(needed, listed)));
}

void DetailPanel::showOutput() {
    const QString text = runs_.lab.output();
    const QString shown = output_->property("shown").toString();
    if (!text.startsWith(shown)) {
        output_->setPlainText(text);
    } else if (text != shown) { // Appended, so that the student can go on reading further up.
        QScrollBar& bar = *output_->verticalScrollBar();
        const bool followsTheEnd = bar.value() == bar.maximum();
        QTextCursor end(output_->document());
        end.movePosition(QTextCursor::End);
        end.insertText(text.mid(shown.size()));
        bar.setValue(followsTheEnd ? bar.maximum() : bar.value());
    }
    output_->setProperty("shown", text);
}

void DetailPanel::refresh() {
    placeSource();
    timeline_->setHidden(current() >= Detail::WhatIf || !runs_.run.can(Ability::Seek));
    const auto dead = static_cast<Count>(runs_.run.snapshot()->deadLetters.size());
    const QString deadName = Text::tr("Dead letters") + (dead > 0 ? " (" + countText(dead) + ")" : QString());
    tabs_->setName(deadLetterTab, deadName);
    tabs_->setName(static_cast<int>(Detail::Backlog),
                   hasOnlyCalls(runs_) ? Text::tr("Open calls") : Text::tr("Backlog"));
    if (current() == Detail::Table) {
        const QScrollBar* bar = table_->verticalScrollBar();
        const bool followsTheEnd = bar->value() == bar->maximum();
        minutes_->present(runs_.run.snapshot());
        if (followsTheEnd) {
            table_->scrollToBottom();
        }
    } else if (current() == Detail::Threads) {
        threads_->refresh();
    } else if (current() == Detail::Program) {
        program_->refresh();
    } else if (current() == Detail::Output) {
        showOutput();
    } else if (current() == Detail::Compare) {
        compare_->refresh();
    } else if (current() == Detail::WhatIf) {
        sweep_->refresh();
    } else if (current() == Detail::Redis) {
        redis_->refresh();
    } else if (current() == Detail::Class) {
        class_->refresh();
    } else if (pages_->currentWidget() == plot_) {
        plot_->display(plotData(std::max(1, plot_->width() - zoomed(Plot::frame.left() + Plot::frame.right()))));
    }
    emit refreshed();
}

PlotData DetailPanel::plotData(int width) const {
    const TimeSpan span{runs_.comparison.horizon(), width};
    if (current() == Detail::Experiment && runs_.guidance.experiment()) {
        return runs_.guidance.experiment()();
    }
    const Story& story = runs_.guidance.staging().stage.story;
    if (current() == Detail::Flow || current() == Detail::Waits) {
        return current() == Detail::Flow ? flowPlot(runs_.run.snapshot(), span, story)
                                         : waitPlot(runs_.run.snapshot(), span);
    }
    PlotData backlog = backlogPlot(runs_.run.snapshot(), companions(), runs_.guidance.prediction(), span, story);
    if (hasOnlyCalls(runs_)) {
        backlog.y.title = Text::tr("Calls on hold or being served");
    }
    return backlog;
}

QList<Companion> DetailPanel::companions() const {
    const Theme& theme = Theme::current();
    QList<Companion> others;
    for (const auto& [slot, run] : runs_.comparison.pins()) {
        others.append(
            {Text::tr("Run %1").arg(pinLetter(slot)), theme.pinColors()[slot], Curve::Style::Line, run.trace, run.end});
    }
    if (const auto& previous = runs_.comparison.previous()) {
        others.append({Text::tr("run before"), theme.muted, Curve::Style::Dashed, previous->trace, previous->end});
    }
    if (const Duration seen = runs_.comparison.furthestSeen(); seen > runs_.run.snapshot()->time) {
        others.append({Text::tr("already seen"), theme.outline, Curve::Style::Line, runs_.run.summary()->trace, seen});
    }
    if (const auto& queued = runs_.comparison.queued()) {
        others.append({Text::tr("with a queue"), theme.text, Curve::Style::Line, queued->journal.trace, queued->time});
    }
    return others;
}

} // namespace ql
