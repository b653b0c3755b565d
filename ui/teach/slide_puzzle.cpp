#include "core/course/playfield.h"
#include "core/course/puzzle.h"
#include "ui/runs/run_parts.h"
#include "ui/teach/slide_show.h"
#include "ui/text/feedback.h"
#include "ui/text/markdown.h"
#include "ui/text/puzzle_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

namespace ql {

namespace {

/// The class schedules, then chooses a cure, then watches it tested. Next alone takes the shortest way through.
class PuzzleShow final : public StepShow {
public:
    PuzzleShow(StepSession& session, RunParts& runs) : StepShow(session, runs, {}) {}

    void enter(const Slide& slide) override {
        if (partOf(slide) != Part::Verdict && !board().cure().isEmpty()) {
            session().setAnswers(PuzzleBoard::choose("none"));
        }
        if (partOf(slide) != Part::Verdict) {
            runs().transport.pause();
        }
    }

    bool advance(const Slide& slide) override {
        const Part part = partOf(slide);
        if (part == Part::Moves && !board().hasProvokedTheFault()) {
            const bool isLost = board().possibleMoves().empty() || board().wayToTheFault().empty();
            session().setAnswers(isLost ? board().restart() : board().make(board().wayToTheFault().front()));
            return true;
        }
        if (part == Part::Cures) {
            session().setAnswers(PuzzleBoard::choose(Flaw::safeguard));
        } else if (part == Part::Verdict && !board().isCured()) {
            emit moveWanted(-1);
            return true;
        }
        return false;
    }

    SlideContent contentOf(const Slide& slide) override {
        switch (partOf(slide)) {
        case Part::Task:
            return StepShow::contentOf(slide);
        case Part::Moves:
            return board().hasProvokedTheFault() ? fault() : moves();
        case Part::Cures:
            return cures();
        case Part::Verdict:
            break;
        }
        const Feedback feedback = feedbackOn(session().attempt(), session().texts());
        return {.run = RunView::Both,
                .note = noteHtml(htmlOf(feedback.text),
                                 (feedback.isPraise ? Theme::current().good : Theme::current().warning).soft),
                .offers = {{Text::tr("Try another cure"), [this] { emit moveWanted(-1); }}}};
    }

private:
    enum class Part : std::uint8_t { Moves, Cures, Verdict, Task };

    [[nodiscard]] Part partOf(const Slide& slide) const {
        if (slide.kind != Slide::Kind::Work) {
            return Part::Task;
        }
        return board().hasProvokedTheFault() ? static_cast<Part>(slide.revealed) : Part::Moves;
    }

    [[nodiscard]] const PuzzleBoard& board() const { return std::get<PuzzleBoard>(session().attempt().question()); }

    [[nodiscard]] QString found() const {
        return htmlOf(Text::tr("%1: %2").arg("**" + Text::tr("Goal reached") + "**", session().texts()("found")));
    }

    SlideContent moves() {
        const PuzzleFrame position = board().film().back();
        const std::vector<Move> possible = board().possibleMoves();
        std::vector<Move> all = board().controls();
        std::ranges::stable_partition(all, [](const Move& move) { return move.kind == Move::Kind::Step; });
        SlideContent content{.run = RunView::Both};
        for (const Move& move : all) { // A thread's words change with each move, and its button must stay in place.
            content.offers.append({moveText(move, position, runs().guidance.staging().stage.story),
                                   [this, move] { session().setAnswers(board().make(move)); },
                                   std::ranges::count(possible, move) > 0,
                                   move.kind == Move::Kind::Step ? Offer::Width::Half : Offer::Width::Own});
        }
        content.offers.append({.words = Text::tr("Undo"),
                               .take = [this] { session().setAnswers(board().undo()); },
                               .isEnabled = board().canUndo(),
                               .key = u'U'});
        content.offers.append(
            {.words = Text::tr("Restart"), .take = [this] { session().setAnswers(board().restart()); }, .key = u'R'});
        const QString deadEnd = feedbackOn(session().attempt(), session().texts()).text;
        content.note = deadEnd.isEmpty() ? noteHtml(htmlOf(goal()), Theme::current().accent.soft)
                                         : noteHtml(htmlOf(deadEnd), Theme::current().warning.soft);
        if (const std::optional<Count> left = board().movesLeft()) {
            content.aside = Text::tr("Moves left: %1").arg(*left);
        }
        return content;
    }

    SlideContent fault() {
        const auto beginAfresh = [this] {
            tested_.clear();
            session().beginAfresh(session().record().variant);
        };
        return {.run = RunView::Both,
                .note = noteHtml(found(), Theme::current().good.soft),
                .offers = {{Text::tr("Which change cures the program?"), [this] { emit moveWanted(1); }},
                           {.words = Text::tr("Restart"), .take = beginAfresh, .key = u'R'}}};
    }

    SlideContent cures() {
        SlideContent content{.words = found() + htmlOf("**" + Text::tr("Which change cures the program?") + "**"),
                             .run = RunView::Detail};
        for (const QString& cure : board().cures()) {
            const auto test = [this, cure] {
                tested_ << cure;
                session().setAnswers(PuzzleBoard::choose(cure));
                emit moveWanted(1);
            };
            const QString sign = cure == Flaw::safeguard ? "✓ " : "✗ ";
            const QString words = plainTextOf(session().texts()(PuzzleBoard::textOf(cure)));
            content.offers.append({tested_.contains(cure) ? sign + words : words, test, true, Offer::Width::Full});
        }
        return content;
    }

    QStringList tested_;
};

} // namespace

StepShow* makePuzzleShow(StepSession& session, RunParts& runs) {
    return new PuzzleShow(session, runs);
}

} // namespace ql
