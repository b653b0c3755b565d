#pragma once

#include "core/course/answers.h"
#include "core/course/typed_number.h"
#include "core/model/units.h"

#include <QHash>
#include <QPointF>

#include <functional>
#include <optional>
#include <vector>

namespace ql {

struct Fact {
    double value = 0;
    Unit unit = Unit::Plain;
    /// Of a wait that is not over.
    bool isLowerBound = false;
    /// The author wrote it, so it keeps all its decimals.
    bool isGiven = false;
};
/// The numbers that a text can name in braces.
using Facts = QHash<QString, Fact>;

enum class Verdict : std::uint8_t {
    Unanswered,
    NotANumber,
    Wrong,
    /// Right but for the rounding. It is no mistake, and not finished either.
    RightSoFar,
    /// Correctly worked out from an earlier slip.
    FollowsOn,
    /// A free text that the student has yet to compare with the model answer.
    ToJudge,
    Right,
};

struct Mark {
    Verdict verdict = Verdict::Unanswered;
    /// Names the text that explains it, as `slip.NAME`. Empty if there is nothing to explain.
    QString slip = {};
};

/// A number that a student may arrive at, and what to make of it.
struct LikelyAnswer {
    double value = 0;
    Mark mark;
    double tolerance = 0;
};

/// The name of a text that is the same in every language, such as a command, is that text after this mark.
inline constexpr QChar literalMark = u'=';

struct Cell {
    enum class Kind : std::uint8_t { Text, Figure, Number, Choice, Free };
    /// What the student has in another cell, or else that cell's key.
    using Lookup = std::function<double(const QString& id)>;
    /// The ways to another number, the likeliest first. `typed` is the student's own.
    using LikelyAnswers = std::function<std::vector<LikelyAnswer>(const Lookup&, double typed)>;

    Kind kind = Kind::Figure;
    /// Names the answer. For a text, a choice or a free cell it also names the right text.
    QString id;
    double value = 0;
    Unit unit = Unit::Plain;
    double tolerance = 0;
    /// The ids of a choice's texts, and the right one.
    QStringList options = {};
    QString rightOption = {};
    LikelyAnswers likely = {};

    [[nodiscard]] bool isAsked() const { return kind >= Kind::Number; }
};

struct Row {
    std::vector<Cell> cells;
    Facts facts = {};
};

/// The backlog over the minutes, for the student to draw on paper.
struct BacklogCurve {
    QList<QPointF> points;
    /// If the table has one curve for each number of them.
    std::optional<Count> workers = std::nullopt;
};

struct Table {
    /// Each names its heading, as `column.NAME`.
    QStringList columns;
    std::vector<Row> rows = {};
    /// Every slip that its marks can name.
    QStringList slips = {};
    /// The text `solution` works out each row.
    bool hasWorkedRows = false;
    QList<BacklogCurve> curves = {};

    /// In reading order.
    [[nodiscard]] std::vector<std::pair<const Row*, const Cell*>> askedCells() const;
    [[nodiscard]] const Cell* cell(const QString& id) const;
    /// The index of the row that holds once so many rows have been played. It is -1 before the first, unless a given
    /// row tells the start.
    [[nodiscard]] Count rowAfter(Count played) const;
};

/// The answer under which the student's own judgement of a free text is kept, and its values.
inline QString judgementOf(const QString& cell) {
    return cell + ".judged";
}
inline constexpr QStringView judgedRight = u"right";
inline constexpr QStringView judgedWrong = u"wrong";

/// For each cell that is asked.
QHash<QString, Mark> markTable(const Table& table, const Answers& answers);
/// The reading of a number cell that is nearest to its key.
std::optional<double> typedValue(const Cell& cell, const Answers& answers);

} // namespace ql
