#include "ui/code/code_editor.h"
#include "ui/course/code_pane.h"
#include "ui/runs/run_parts.h"
#include "ui/teach/slide_show.h"
#include "ui/text/lab_text.h"
#include "ui/text/markdown.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

namespace ql {

namespace {

/// The class's program and its check, and then the solution and its check. Only the former can be edited.
class CodeShow final : public StepShow {
public:
    CodeShow(StepSession& session, RunParts& runs) : StepShow(session, runs, {}), lab_(runs.lab) {
        connect(&lab_, &CodeLab::changed, this, &StepShow::changed);
        connect(&runs.run, &CurrentRun::refreshed, this, [this] {
            if (std::exchange(position_, lab_.position()) != position_) {
                emit changed();
            }
        });
        // The teacher may type on the laptop too.
        connect(&session.course().profileForSteps(), &Profile::changed, this, &StepShow::changed, Qt::QueuedConnection);
    }

    void enter(const Slide& slide) override {
        showsSolution_ = slide.kind == Slide::Kind::Work && slide.revealed >= 2;
        if (slide.kind != Slide::Kind::Work || slide.revealed % 2 == 0) {
            lab_.stop();
            runs().transport.pause();
        } else if (lab_.code() != program() || !lab_.checked()) {
            lab_.check(program());
        }
    }

    SlideContent contentOf(const Slide& slide) override {
        if (slide.kind != Slide::Kind::Work) {
            return StepShow::contentOf(slide);
        }
        showProgram();
        const bool isBusy =
            lab_.activity() == CodeLab::Activity::Checking || lab_.activity() == CodeLab::Activity::Running;
        const bool isTried = lab_.code() == program();
        SlideContent content{.aside = showsSolution_ ? Text::tr("Solution") : QString(), .form = &editor()};
        content.offers = {{Text::tr("Check"), [this] { lab_.check(program()); }},
                          {isBusy ? Text::tr("Stop") : Text::tr("Run"),
                           [this, isBusy] { isBusy ? lab_.stop() : lab_.run(program()); }}};
        if (isTried && lab_.replay() != nullptr) {
            content.offers.append({Text::tr("Step back"), [this] { runs().transport.stepBack(); }});
            content.offers.append({Text::tr("Step forward"), [this] { runs().transport.step(); }});
            content.offers.append({Text::tr("Replay the fault"), [this] { lab_.showCheckedSchedule(); }});
            content.note = replayHtml();
        } else if (isTried && lab_.isServing()) {
            content.run = RunView::Stage;
        } else if (lab_.activity() == CodeLab::Activity::Checking) {
            content.note = noteHtml(runs().guidance.narration().toHtmlEscaped(), Theme::current().sunken);
        }
        if (const QString verdict = isTried ? lab_.verdict() : QString(); !verdict.isEmpty()) {
            content.note.prepend(noteHtml(
                linesHtml(verdict), (lab_.isVerdictGood() ? Theme::current().good : Theme::current().warning).soft));
        } else if (showsSolution_ && !isBusy && !session().texts()("solved").isEmpty()) {
            content.note = noteHtml(htmlOf(session().texts()("solved")), Theme::current().accent.soft);
        }
        return content;
    }

private:
    static QString linesHtml(const QString& text) { return text.toHtmlEscaped().replace(u'\n', "<br>"); }

    [[nodiscard]] const lab::Task& task() const { return *session().step().exercise->task(); }
    [[nodiscard]] QString program() const {
        return showsSolution_ ? task().solution : session().record().code.value_or(task().start);
    }

    CodeEditor& editor() {
        return *static_cast<CodeEditor*>(form([this] {
            auto* made = new CodeEditor;
            made->setObjectName("code");
            connect(made, &QPlainTextEdit::textChanged, this, [this, made] {
                if (!showsSolution_ && !made->isReadOnly() && made->code() != program()) {
                    session().setCode(made->code());
                    emit session().replaced(); // For the editor on the laptop.
                }
            });
            connect(made, &CodeEditor::runWanted, this, [this] { lab_.run(program()); });
            connect(made, &CodeEditor::checkWanted, this, [this] { lab_.check(program()); });
            return made;
        }));
    }

    void showProgram() {
        if (editor().code() != program()) {
            editor().setPlainText(program());
            marked_ = {};
        }
        editor().setReadOnly(showsSolution_);
        // Marks scroll the editor, which the teacher may have moved since.
        if (const std::pair now{lab_.position(), lab_.activity()}; std::exchange(marked_, now) != now) {
            markProgram(editor(), lab_);
        }
    }

    /// The step that has just been taken, and the locks and fields after it.
    [[nodiscard]] QString replayHtml() const {
        const lab::Trace& trace = lab_.replay()->trace;
        const QString state = programStateText(trace, trace.states.value(lab_.position())).join(u"  ·  ");
        return noteHtml("<b>" + linesHtml(runs().guidance.narration()) + "</b><br>" + state.toHtmlEscaped(),
                        Theme::current().sunken);
    }

    CodeLab& lab_;
    bool showsSolution_ = false;
    int position_ = 0;
    std::optional<std::pair<int, CodeLab::Activity>> marked_;
};

} // namespace

StepShow* makeCodeShow(StepSession& session, RunParts& runs) {
    return new CodeShow(session, runs);
}

} // namespace ql
