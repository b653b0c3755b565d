#include "ui/threads/program_panel.h"

#include "ui/runs/code_lab.h"
#include "ui/runs/transport.h"
#include "ui/text/lab_text.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/threads/schedule_lanes.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace ql {

ProgramPanel::ProgramPanel(CodeLab& lab, Transport& transport)
    : lab_(lab), caption_(parts::paragraph("small")), schedule_(new QWidget), threads_(new QVBoxLayout),
      lanes_(new ScheduleLanes), state_(parts::paragraph("state")),
      crash_(parts::button(
          "crashHere", [] { return Text::tr("Crash the worker"); }, "link")),
      drop_(parts::button(
          "dropHere", [] { return Text::tr("Drop the connection"); }, "link")),
      checked_(parts::button("checkedSchedule", {}, "link")) {
    state_->setObjectName("programState");
    threads_->setSpacing(0);
    auto* lanes = parts::layOut<QHBoxLayout>(schedule_, 0, spacing::small);
    lanes->addLayout(threads_);
    lanes->addWidget(lanes_, 1);

    auto* top = new QHBoxLayout;
    top->addWidget(caption_, 1);
    for (QPushButton* button : {crash_, drop_, checked_}) {
        top->addWidget(button);
    }
    auto* content = new QWidget;
    auto* column = parts::layOut<QVBoxLayout>(content, 0, 2);
    column->addLayout(top);
    column->addWidget(schedule_);
    column->addWidget(state_);
    column->addStretch();
    QScrollArea* scroller = parts::scroller([] { return Text::tr("Threads"); });
    scroller->setWidget(content);
    parts::layOut<QVBoxLayout>(this, 0, 0)->addWidget(scroller);

    connect(crash_, &QPushButton::clicked, this, [this] { lab_.choose(lab::Choice::crash); });
    connect(drop_, &QPushButton::clicked, this, [this] { lab_.choose(lab::Choice::droppedConnection); });
    connect(checked_, &QPushButton::clicked, &lab, &CodeLab::showCheckedSchedule);
    connect(lanes_, &ScheduleLanes::positionChosen, this,
            [&transport](int position) { transport.seek(lab::stepLength * position); });
    connect(&lab, &CodeLab::changed, this, &ProgramPanel::refresh);
}

void ProgramPanel::refresh() {
    const lab::Replay* replay = lab_.replay();
    schedule_->setVisible(replay != nullptr);
    state_->setVisible(replay != nullptr);
    showMoves();
    if (replay == nullptr) {
        caption_->setText(Text::tr("When Check finds a schedule that fails, its steps appear here."));
        return;
    }
    caption_->setText(lab_.position() < replay->trace.steps.size()
                          ? Text::tr("Press a thread to run it next.")
                          : Text::tr("Click a step to go back and schedule differently."));
    lanes_->present(replay->trace, lab_.position(), !lab_.isOwnSchedule());
    state_->setText(programStateText(replay->trace, replay->trace.states.value(lab_.position())).join(u'\n'));
    showThreads();
}

void ProgramPanel::showThreads() {
    const lab::Trace& trace = lab_.replay()->trace;
    while (threads_->count() < trace.threads.size()) {
        QPushButton* button = parts::button("runThread", {}, "thread");
        connect(button, &QPushButton::clicked, this, [this, thread = threads_->count()] { lab_.choose(thread); });
        threads_->addWidget(button);
    }
    const lab::Finding finding = lab_.findingOnShow().value_or(lab::Finding());
    const std::uint32_t able = trace.steps.value(lab_.position()).able;
    for (int thread = 0; thread < threads_->count(); ++thread) {
        auto* button = qobject_cast<QPushButton*>(threads_->itemAt(thread)->widget());
        const QString state = finding.thread == thread && !finding.error.type.isEmpty()
                                  ? Text::tr("raises %1").arg(finding.error.type)
                                  : threadStateText(trace.states.value(lab_.position()).threads.value(thread));
        const QString words = threadText(trace, thread) + " · " + state;
        button->setHidden(thread >= trace.threads.size());
        button->setFixedSize(zoomed(235), zoomed(ScheduleLanes::laneHeight));
        button->setText(parts::withoutMnemonics(button->fontMetrics().elidedText(words, Qt::ElideRight, zoomed(220))));
        button->setAccessibleName(words);
        button->setToolTip("<nobr>" + words.toHtmlEscaped());
        button->setEnabled((able >> static_cast<unsigned>(thread) & 1U) != 0);
    }
}

void ProgramPanel::showMoves() {
    const lab::Replay* replay = lab_.replay();
    const lab::TraceStep next = replay != nullptr ? replay->trace.steps.value(lab_.position()) : lab::TraceStep();
    crash_->setVisible(next.mayCrash);
    const bool hasDropped =
        replay != nullptr && std::ranges::any_of(replay->schedule.choices, [this](const lab::Choice& it) {
            return it.what == lab::Choice::droppedConnection && it.step < lab_.position();
        });
    drop_->setVisible(next.mayDrop && !hasDropped);
    const bool hasPassed = lab_.checked() && lab_.checked()->outcome() == lab::CheckResult::Outcome::Pass;
    checked_->setText(hasPassed ? Text::tr("Be the scheduler") : Text::tr("Replay the fault"));
    checked_->setVisible(hasPassed ? replay == nullptr : lab_.isOwnSchedule());
}

} // namespace ql
