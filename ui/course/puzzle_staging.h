#pragma once

namespace ql {

struct Scenario;
class PuzzleBoard;
struct RunParts;

/// Puts the student's position on the stage. From the fault on that is a film, which plays if `isNews`.
void stagePuzzle(RunParts& runs, const PuzzleBoard& board, bool isNews);
/// Gives the thread view the program's lines, in the current language. `scenario` is the step's.
void listPuzzle(RunParts& runs, const PuzzleBoard& board, const Scenario& scenario);

} // namespace ql
