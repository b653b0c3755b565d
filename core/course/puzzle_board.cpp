#include "core/course/puzzle_board.h"

#include "core/course/puzzle.h"

namespace ql {

namespace {

constexpr const char* movesKey = "moves";
constexpr const char* undoneKey = "undone";
constexpr const char* lostTriesKey = "lost_tries";
constexpr const char* provokedKey = "provoked";
constexpr const char* cureKey = "cure";
/// Earlier releases had a switch in place of the cures, and kept it under this key.
constexpr const char* switchKey = "safeguard";
/// One for each kind of move, in their order.
constexpr QStringView moveLetters = u"satcrx";

QString movesText(const std::vector<Move>& moves) {
    QStringList words;
    for (const Move& move : moves) {
        words << moveLetters[static_cast<int>(move.kind)] + QString::number(move.taxi);
    }
    return words.join(u' ');
}

/// Makes the moves for as long as they are possible, which after an edit of the lesson may be none.
std::vector<Move> replay(Playfield& field, const QString& text) {
    std::vector<Move> made;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        const std::vector<Move> possible = field.moves();
        const auto move = std::ranges::find(possible, word, [](const Move& each) { return movesText({each}); });
        if (move == possible.end() || field.fault()) {
            break;
        }
        field.make(*move);
        made.push_back(*move);
    }
    return made;
}

/// Takes a frame of each position.
class PuzzleCamera {
public:
    explicit PuzzleCamera(std::unique_ptr<Playfield> field) : field_(std::move(field)) { shoot(std::nullopt); }

    /// It passes over those that are not possible.
    void follow(const std::vector<Move>& moves) {
        for (const Move& move : moves) {
            if (std::ranges::count(field_->moves(), move) > 0) {
                field_->make(move);
                shoot(move);
            }
        }
    }

    /// The threads take turns, until `isOver` holds for the picture or none can move.
    void playOn(std::predicate<const Snapshot&> auto isOver) {
        constexpr std::size_t mostMoves = 40;
        for (std::size_t turn = 0; turn < mostMoves && !isOver(frames.back().picture); ++turn) {
            std::vector<Move> possible = field_->moves();
            std::erase_if(possible, [](const Move& move) {
                return move.kind != Move::Kind::Step && move.kind != Move::Kind::Timer;
            });
            if (possible.empty()) {
                break;
            }
            follow({possible[turn % possible.size()]});
        }
    }

    std::vector<PuzzleFrame> frames;

private:
    void shoot(std::optional<Move> move) {
        PuzzleFrame& frame = frames.emplace_back(field_->frame());
        frame.move = move;
        frame.fault = field_->fault();
        frame.picture = frame.picture.withoutMotion();
        frame.picture.isOver = false;
        frame.picture.hasClock = false;
    }

    std::unique_ptr<Playfield> field_;
};

} // namespace

PuzzleBoard::PuzzleBoard(std::shared_ptr<const Puzzle> puzzle, Scenario scenario, QStringList cures, Answers answers)
    : puzzle_(std::move(puzzle)), scenario_(std::move(scenario)), cures_(std::move(cures)),
      answers_(std::move(answers)) {
    const std::unique_ptr<Playfield> field = after({});
    if (std::vector<Move> made = replay(*field, answers_.value(provokedKey)); field->fault() == puzzle_->flaw.fault) {
        winningMoves_ = std::move(made);
    }
    moves_ = hasProvokedTheFault() ? winningMoves_ : replay(*after({}), answers_.value(movesKey));
}

std::unique_ptr<Playfield> PuzzleBoard::after(const std::vector<Move>& moves) const {
    std::unique_ptr<Playfield> field = puzzle_->flaw.program(scenario_);
    for (const Move& move : moves) {
        field->make(move);
    }
    return field;
}

Count PuzzleBoard::counter(const char* key) const {
    return answers_.value(key).toUShort();
}

std::vector<Move> PuzzleBoard::controls() const {
    return after({})->controls();
}

std::vector<Move> PuzzleBoard::possibleMoves() const {
    return hasProvokedTheFault() || outlook() != Outlook::Open ? std::vector<Move>{} : after(moves_)->moves();
}

std::optional<Count> PuzzleBoard::movesLeft() const {
    if (!puzzle_->budget) {
        return std::nullopt;
    }
    return std::max<Count>(*puzzle_->budget - std::ssize(moves_) - counter(undoneKey), 0);
}

const SearchResult& PuzzleBoard::onward() const {
    return onward_ ? *onward_ : onward_.emplace(after(moves_)->search({puzzle_->flaw.fault}));
}

PuzzleBoard::Outlook PuzzleBoard::outlook() const {
    if (!onward().fault && onward().isComplete) {
        return Outlook::Impossible;
    }
    const std::optional<Count> left = movesLeft();
    const Count needed = onward().fault ? std::ssize(onward().way) : 1;
    return left && needed > *left ? Outlook::TooFewMoves : Outlook::Open;
}

bool PuzzleBoard::canUndo() const {
    if (moves_.empty() || hasProvokedTheFault()) {
        return false;
    }
    const std::optional<Count> left = movesLeft();
    return !left || after({moves_.begin(), moves_.end() - 1})->search({puzzle_->flaw.fault, *left}).fault;
}

bool PuzzleBoard::offersSuggestions() const {
    constexpr Count triesAlone = 3;
    return !puzzle_->budget || counter(lostTriesKey) >= triesAlone;
}

QString PuzzleBoard::cure() const {
    const QString chosen = answers_.value(cureKey, answers_.value(switchKey) == u"on" ? Flaw::safeguard : "");
    return hasProvokedTheFault() && cures_.contains(chosen) ? chosen : QString();
}

SearchResult PuzzleBoard::verdict() const {
    return puzzle_->verdictOn(cure(), scenario_);
}

bool PuzzleBoard::earnsItsPoint() const {
    return isCured() || (hasProvokedTheFault() && !answers_.contains(cureKey));
}

QString PuzzleBoard::textOf(const QString& cure) {
    return cure == Flaw::safeguard ? cure : "cure." + cure;
}

QString PuzzleBoard::explanationOf(const QString& cure) {
    return cure == Flaw::safeguard ? QString("solved") : textOf(cure) + ".why";
}

std::vector<PuzzleFrame> PuzzleBoard::film() const {
    const bool hasCure = !cure().isEmpty();
    PuzzleCamera camera(hasCure ? puzzle_->flaw.cures[cure()](scenario_) : after({}));
    camera.follow(hasCure && !isCured() ? verdict().way : moves_);
    if (isCured()) {
        camera.playOn(
            [](const Snapshot& picture) { return picture.waiting + picture.delayed + picture.inTaxis() == 0; });
    } else if (camera.frames.back().fault == Fault::Deadlock) { // Until the last thread has come to a stop.
        camera.playOn([](const Snapshot& /*picture*/) { return false; });
    }
    return std::move(camera.frames);
}

Answers PuzzleBoard::make(const Move& move) const {
    std::vector<Move> moves = moves_;
    moves.push_back(move);
    Answers changed{{movesKey, movesText(moves)}};
    if (after(moves)->fault() == puzzle_->flaw.fault) {
        changed.insert({{provokedKey, movesText(moves)}, {cureKey, "none"}});
    }
    return changed;
}

Answers PuzzleBoard::undo() const {
    return {{movesKey, movesText({moves_.begin(), moves_.end() - (moves_.empty() ? 0 : 1)})},
            {undoneKey, QString::number(counter(undoneKey) + 1)}};
}

Answers PuzzleBoard::restart() const {
    const bool isLost = outlook() != Outlook::Open;
    return {{movesKey, {}}, {undoneKey, {}}, {lostTriesKey, QString::number(counter(lostTriesKey) + (isLost ? 1 : 0))}};
}

Answers PuzzleBoard::choose(const QString& cure) {
    return {{cureKey, cure}};
}

} // namespace ql
