#pragma once

#include <QMap>
#include <QString>

namespace ql {

/// What the student has typed or chosen, by cell.
using Answers = QMap<QString, QString>;

/// The base of the questions that paper, slides and Moodle have no form for.
struct AppOnly {};

} // namespace ql
