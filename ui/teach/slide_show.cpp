#include "ui/teach/slide_show.h"

#include "ui/code/code_editor.h"
#include "ui/course/exercise_forms.h"
#include "ui/course/python_pane.h"
#include "ui/redis/console_panel.h"
#include "ui/runs/run_parts.h"
#include "ui/text/markdown.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/threads/pool_contest.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QLineEdit>
#include <QScrollArea>

namespace ql {

namespace {

/// A step's Python, its console, or the program of an earlier step.
class ToolShow final : public StepShow {
public:
    using StepShow::StepShow;

    void enter(const Slide& slide) override {
        const bool hasPython = !session().step().python.isEmpty();
        if (hasPython && slide.kind == Slide::Kind::Stage) { // A new start would drop what the code has sent.
            runs().guidance.setLocked(false);
            if (!runs().run.isRunning()) {
                runs().transport.togglePlay();
            }
            return;
        }
        StepShow::enter(slide);
        if (hasPython && slide.kind == Slide::Kind::Work && !std::exchange(hasRun_, true)) {
            runPython();
        }
    }

    SlideContent contentOf(const Slide& slide) override {
        if (slide.kind != Slide::Kind::Work) {
            return StepShow::contentOf(slide);
        }
        if (!session().step().python.isEmpty()) {
            return {.form = python(), .formPercent = 125, .offers = {{{}, [this] { runPython(); }}}};
        }
        if (!session().step().shows.contains(u"console")) {
            return {.form = earlierProgram()};
        }
        SlideContent content{
            .run = RunView::Stage,
            .form = form([this] { return new ConsolePanel(runs().run, runs().launcher, runs().guidance); })};
        for (QLineEdit* line : content.form->findChildren<QLineEdit*>("command")) {
            content.offers.append({{}, [line] { line->setFocus(); }});
        }
        return content;
    }

private:
    QWidget* python() {
        return form([this] {
            auto* page = new QWidget;
            auto* column = parts::layOut<QVBoxLayout>(page, 0, 0);
            column->addWidget(new PythonPane(session(), *page));
            column->addStretch();
            page->findChild<QPushButton*>("savePython")->hide();
            QScrollArea* scroller = parts::scroller();
            scroller->setWidget(page);
            return scroller;
        });
    }

    QWidget* earlierProgram() {
        return form([this] {
            const Lesson& lesson = session().lesson();
            auto* editor = new CodeEditor;
            editor->setReadOnly(true);
            editor->setPlainText(
                lesson.steps[lesson.indexOf(session().step().codeOf)].exercise->task()->solution.trimmed());
            editor->moveCursor(QTextCursor::End); // Its last lines are those that use the rest.
            return editor;
        });
    }

    void runPython() { python()->findChild<QPushButton*>("runPython")->click(); }

    bool hasRun_ = false;
};

/// The table that follows the race of the two pools: first its counts, then its measurement.
class ContestShow final : public StepShow {
public:
    using StepShow::StepShow;

    void enter(const Slide& slide) override {
        StepShow::enter(slide);
        if (slide.kind == Slide::Kind::Work && slide.revealed > 0 && !session().record().isChecked) {
            contest().measure();
        }
    }

    SlideContent contentOf(const Slide& slide) override {
        if (slide.kind != Slide::Kind::Work) {
            return StepShow::contentOf(slide);
        }
        const Theme& theme = Theme::current();
        QString html = figuresSlide(contest().figures());
        if (const QString verdict = contest().verdict(); !verdict.isEmpty()) {
            html += noteHtml("<b>" + verdict.toHtmlEscaped() + "</b>", theme.accent.soft);
        }
        if (session().record().isChecked) {
            html += noteHtml(htmlOf(session().texts()("solved")), theme.good.soft);
        }
        return {.words = html, .offers = {{Text::tr("Measure in a live run"), [this] { contest().measure(); }}}};
    }

private:
    /// The window's own, never shown: it counts, measures, and tells the session.
    PoolContest& contest() {
        return *static_cast<PoolContest*>(form([this] {
            auto* made = qobject_cast<PoolContest*>(makeQuestionForm(session()).widget);
            connect(made, &PoolContest::changed, this, &StepShow::changed);
            return made;
        }));
    }
};

/// A step whose text says to press → for each move. That key is also Next, so here Next makes the moves.
class MoveShow final : public StepShow {
public:
    using StepShow::StepShow;

    static bool suits(const StepSession& session) {
        const Step& step = session.step();
        return step.shows.contains(u"threads") && !step.wantsPrediction && step.python.isEmpty() &&
               session.texts()("text").contains(u'→');
    }

    void enter(const Slide& slide) override {
        if (slide.kind != Slide::Kind::Stage) {
            runs().transport.pause();
            return;
        }
        moves_ = 0;
        runs().transport.pause();
        runs().transport.restart();
    }

    bool advance(const Slide& slide) override {
        if (slide.kind != Slide::Kind::Stage || moves_ == shownMoves) {
            return false;
        }
        ++moves_;
        runs().transport.step();
        emit changed();
        return true;
    }

    SlideContent contentOf(const Slide& slide) override {
        SlideContent content = StepShow::contentOf(slide);
        if (slide.kind == Slide::Kind::Stage) {
            content.aside = Text::tr("Move %1 of %2").arg(moves_).arg(shownMoves);
        }
        return content;
    }

private:
    /// Enough for the lead to pass on, and for the old leader to come back.
    static constexpr int shownMoves = 14;
    int moves_ = 0;
};

} // namespace

StepShow::StepShow(StepSession& session, RunParts& runs, QList<QAction*> actions)
    : QObject(&session), session_(session), runs_(runs), actions_(std::move(actions)) {
    connect(&session, &StepSession::changed, this, &StepShow::changed);
    connect(&session, &StepSession::replaced, this, &StepShow::changed);
}

StepShow::~StepShow() {
    delete form_;
}

void StepShow::enter(const Slide& slide) {
    if (slide.kind == Slide::Kind::Stage) {
        session_.demonstrate();
    } else if (slide.kind == Slide::Kind::Row) {
        session_.showRows(slide.revealed);
    } else if (!slide.keepsChart) {
        runs_.transport.pause();
    } else if (const Duration now = runs_.run.snapshot()->time;
               runs_.run.can(Ability::Branch) && (runs_.run.isRunning() || now > Duration{})) {
        // An answer speaks of the whole run, however early the teacher has gone on, and wherever the step pauses.
        const Duration end = session_.attempt().trial().end.value_or(never);
        runs_.transport.seek(std::max(now, std::min(end, runs_.run.summary()->end)));
    }
}

SlideContent StepShow::contentOf(const Slide& slide) {
    if (slide.kind == Slide::Kind::Stage) {
        return {.run = RunView::Both, .offers = controlOffers(actions_, runs_.guidance.staging().controls)};
    }
    if (slide.kind == Slide::Kind::Row) {
        return {.run = RunView::Both, .figures = playedRowHtml(session_)};
    }
    if (slide.kind == Slide::Kind::Recap) {
        return recap();
    }
    const auto [html, fullest] = slideText(session_, slide.revealed);
    const bool hasChart =
        runs_.run.isRunning() || runs_.run.snapshot()->time > Duration{} || runs_.guidance.experiment();
    return {.words = html, .fullest = fullest, .run = slide.keepsChart && hasChart ? RunView::Detail : RunView::None};
}

SlideContent StepShow::recap() const {
    const QString points = session_.texts()("recap");
    SlideContent content{.title = points.isEmpty() ? Text::tr("Your goal") : Text::tr("What to remember"),
                         .words = htmlOf(points.isEmpty() ? lessonText(session_.lesson(), "goal") : points)};
    if (const Lesson* next = session_.course().lessonAfter(session_.lesson())) {
        content.words +=
            "<p></p>" +
            noteHtml(Text::tr("%1: %2").arg(Text::tr("Up next"), "<b>" + lessonName(*next).toHtmlEscaped() + "</b>"),
                     Theme::current().accent.soft);
    }
    return content;
}

QWidget* StepShow::form(const std::function<QWidget*()>& make) {
    if (form_ == nullptr) {
        form_ = make();
    }
    return form_;
}

QString StepShow::goal() const {
    return session_.texts()("text").section("\n\n", -1);
}

StepShow* makeStepShow(StepSession& session, RunParts& runs, const QList<QAction*>& actions) {
    return render(
        session.attempt().question(), [&](const PuzzleBoard&) { return makePuzzleShow(session, runs); },
        [&](const CodeQuestion&) { return makeCodeShow(session, runs); },
        [&](const SettingsQuestion&) { return makeChallengeShow(session, runs, actions); },
        [&](const PoolExperiment&) -> StepShow* { return new ContestShow(session, runs, actions); },
        [&](const auto&) -> StepShow* {
            if (MoveShow::suits(session)) {
                return new MoveShow(session, runs, actions);
            }
            return new ToolShow(session, runs, actions);
        });
}

QList<Offer> controlOffers(const QList<QAction*>& actions, Controls controls) {
    QList<Offer> offers;
    for (const auto& [control, key] : {std::pair{Control::OrderRate, Qt::Key_A},
                                       {Control::Workers, Qt::Key_W},
                                       {Control::WorkerRate, Qt::Key_E},
                                       {Control::Rush, Qt::Key_U},
                                       {Control::BrokenOrder, Qt::Key_B},
                                       {Control::Outage, Qt::Key_O},
                                       {Control::Crash, Qt::Key_C}}) {
        for (QAction* action : controls.testFlag(control) ? actions : QList<QAction*>{}) {
            if (action->shortcut()[0].key() == key) {
                offers.append({action->text(), [action] { action->trigger(); }, action->isEnabled()});
            }
        }
    }
    return offers;
}

QString noteHtml(const QString& html, const QColor& ground) {
    const QString lines = QString(html).replace("</p>\n<p>", "<br>").remove("<p>").remove("</p>");
    return QString("<table width='100%' cellspacing='0' cellpadding='4' style='margin: 0'><tr><td bgcolor='%1' "
                   "style='padding-left: 12px; padding-right: 12px'>%2</td></tr></table>")
        .arg(ground.name(), lines);
}

} // namespace ql
