#include "ui/course/puzzle_staging.h"

#include "core/course/puzzle_board.h"
#include "core/lab/recording.h"
#include "ui/runs/run_parts.h"
#include "ui/text/puzzle_text.h"
#include "ui/text/text.h"

namespace ql {

namespace {

class PuzzleFilm final : public lab::Recording {
public:
    explicit PuzzleFilm(std::vector<PuzzleFrame> all) : frames(std::move(all)) {}

    [[nodiscard]] Snapshot at(Duration time) override {
        Snapshot picture = frames.at(static_cast<std::size_t>(time / lab::stepLength)).picture;
        picture.time = time - time % lab::stepLength;
        return picture;
    }
    [[nodiscard]] Duration length() const override { return lab::stepLength * (std::ssize(frames) - 1); }
    [[nodiscard]] bool hasLeader() const override { return !frames.front().listing; }
    [[nodiscard]] Refusal whyItIsFixed() const override { return Refusal::MovesAreChosen; }

    const std::vector<PuzzleFrame> frames;
};

QString openingOf(bool hasCure, bool isCured) {
    if (!hasCure) {
        return {};
    }
    return isCured ? Text::tr("Your moves again, as far as the cure allows them.")
                   : Text::tr("With your cure in place, the search has found these moves.");
}

} // namespace

void listPuzzle(RunParts& runs, const PuzzleBoard& board, const Scenario& scenario) {
    QList<Listing> listings;
    for (const PuzzleFrame& frame : board.film()) {
        if (const std::optional<Listing> listing = frame.listing ? frame.listing : curedLoop(frame, scenario)) {
            listings << *listing;
        }
    }
    runs.guidance.setListings(listings);
}

void stagePuzzle(RunParts& runs, const PuzzleBoard& board, bool isNews) {
    const auto film = std::make_shared<PuzzleFilm>(board.film());
    const bool hasCure = !board.cure().isEmpty();
    const Story story = runs.guidance.staging().stage.story;
    runs.guidance.setNarration([film, &run = runs.run, hasCure, story, isCured = board.isCured()] {
        const auto index = static_cast<std::size_t>(run.snapshot()->steps - 1);
        return index > 0 && index < film->frames.size() ? frameText(film->frames, index, story)
                                                        : openingOf(hasCure, isCured);
    });
    if (!board.hasProvokedTheFault()) {
        runs.launcher.showPuzzle(film->frames.back().picture);
        return;
    }

    runs.launcher.showOwnRun([film] { return std::make_shared<lab::RecordingPlayer>(film); });
    if (!isNews) {
        runs.transport.seek(film->length());
        return;
    }
    if (!hasCure) { // The student has seen all that came before their winning move.
        const auto won = std::ranges::find_if(film->frames, [](const PuzzleFrame& it) { return it.fault.has_value(); });
        runs.transport.seek(lab::stepLength * (won - film->frames.begin()));
    }
    runs.transport.setSpeed(1);
    if (!runs.run.snapshot()->isOver) {
        runs.transport.togglePlay();
    }
}

} // namespace ql
