#pragma once

#include <QString>

namespace ql {

struct RowNews;
struct Snapshot;

/// The caption of a table's row on the stage. `picture` is the state after it.
QString rowText(const RowNews& news, const Snapshot& picture);

} // namespace ql
