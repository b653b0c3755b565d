#pragma once

#include <functional>

class QTableView;

namespace ql {

class Marking;

/// Students by exercises. The names are its row headings, so they stay in view. `open` gets a student who is clicked.
QTableView* makeMarksOverview(Marking& marking, const std::function<void(std::size_t student)>& open);

} // namespace ql
