#pragma once

namespace ql {

class PuzzleBoard;
struct RunParts;

/// Puts the student's position on the stage. From the fault on that is a film, which plays if `isNews`.
void stagePuzzle(RunParts& runs, const PuzzleBoard& board, bool isNews);

} // namespace ql
