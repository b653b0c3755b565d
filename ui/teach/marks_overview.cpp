#include "ui/teach/marks_overview.h"

#include "ui/documents/marks_text.h"
#include "ui/documents/student_work.h"
#include "ui/teach/marking.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/tables.h"

#include <cmath>

namespace ql {

namespace {

/// The first row has the averages, and the last ones those whose file is unreadable or missing.
class OverviewModel final : public QAbstractTableModel {
public:
    OverviewModel(Marking& marking, QObject* parent) : QAbstractTableModel(parent), book_(marking.book()) {
        connect(&marking, &Marking::rearranged, this, &OverviewModel::arrange);
        connect(&marking, &Marking::noted, this, [this] {
            averages_.clear();
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        });
        arrange();
    }

    [[nodiscard]] std::optional<std::size_t> studentAt(int row) const {
        const auto student = static_cast<std::size_t>(row - 1);
        return student < book_.size() ? std::optional(student) : std::nullopt;
    }
    [[nodiscard]] bool isExercise(int column) const { return columnAt(column).kind == Kind::Exercise; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : 1 + static_cast<int>(book_.size()) + static_cast<int>(absent_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Column& column = columnAt(index.column());
        const std::optional<std::size_t> student = studentAt(index.row());
        switch (role) {
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignCenter);
        case Qt::DisplayRole:
            return student ? cellText(*student, column) : summaryText(index);
        case Qt::BackgroundRole:
            return student ? fillOf(*student, column) : QVariant(Theme::current().sunken);
        case Qt::FontRole:
            return index.row() == 0 || index.column() == 0 ? appFont(zoomed(14), QFont::DemiBold) : QVariant();
        case Qt::AccessibleDescriptionRole:
            return student ? detailsOf(*student, column) : QString();
        case Qt::ToolTipRole:
            return student ? tipOf(detailsOf(*student, column)) : QString();
        default:
            return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
            return {};
        }
        const QString text = orientation == Qt::Horizontal ? headingOf(columnAt(section)) : nameAt(section);
        return role == Qt::ToolTipRole ? tipOf(text) : text;
    }

private:
    enum class Kind : std::uint8_t { Grade, Share, Points, FirstTry, Result, Flags, Exercise };
    struct Column {
        Kind kind = Kind::Exercise;
        std::size_t exercise = 0;
    };

    /// A tool tip would take a name for markup.
    static QString tipOf(const QString& text) {
        return text.isEmpty() ? text : "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
    }

    void arrange() {
        beginResetModel();
        averages_.clear();
        absent_ = book_.unreadable() + book_.missing();
        columns_ = {{Kind::Grade}, {Kind::Share}, {Kind::Points}, {Kind::FirstTry}, {Kind::Result}, {Kind::Flags}};
        if (book_.grading().scale.kind == GradeScale::Kind::Percent) {
            columns_.removeFirst();
        }
        for (const std::size_t exercise : book_.counted()) {
            if (!book_.marks().exercises[exercise].isPrediction) {
                columns_.append({Kind::Exercise, exercise});
            }
        }
        endResetModel();
    }

    [[nodiscard]] const Column& columnAt(int column) const { return columns_[column]; }
    [[nodiscard]] const MarkedExercise& exerciseOf(const Column& column) const {
        return book_.marks().exercises[column.exercise];
    }

    [[nodiscard]] QString nameAt(int row) const {
        if (const std::optional<std::size_t> student = studentAt(row)) {
            return book_.nameOf(*student);
        }
        return row == 0 ? Text::tr("Average") : absent_.value(row - 1 - static_cast<int>(book_.size()));
    }

    [[nodiscard]] QString headingOf(const Column& column) const {
        if (column.kind == Kind::Exercise) {
            return exerciseName(exerciseOf(column)) + QString("\u00A0(%1)").arg(exerciseOf(column).points);
        }
        const QStringList headings{Text::tr("Grade"),
                                   Text::tr("Share"),
                                   Text::tr("Points") + QString("\n(%1)").arg(book_.mostPoints()),
                                   Text::tr("First try"),
                                   Text::tr("Final result"),
                                   Text::tr("To check")};
        return headings[static_cast<int>(column.kind)];
    }

    [[nodiscard]] std::optional<double> valueOf(std::size_t student, const Column& column) const {
        if (column.kind == Kind::Exercise || column.kind == Kind::Flags) {
            return column.kind == Kind::Exercise ? book_.points(student, column.exercise) : std::nullopt;
        }
        const Gradebook::Total total = book_.total(student);
        const std::array<std::optional<double>, 5> values{total.grade, total.percent, total.points, total.firstTry,
                                                          total.result};
        return values[static_cast<std::size_t>(column.kind)];
    }

    static QString valueText(std::optional<double> value, const Column& column, int decimals) {
        if (!value) {
            return column.kind == Kind::Flags ? "" : "–";
        }
        return column.kind == Kind::Share ? percentText(std::round(*value) / 100) : numberText(*value, decimals);
    }

    [[nodiscard]] QString summaryText(const QModelIndex& index) const {
        const Column& column = columnAt(index.column());
        if (index.row() > 0) {
            if (index.column() > 0) {
                return {};
            }
            const bool isUnreadable = index.row() <= static_cast<qsizetype>(book_.size()) + book_.unreadable().size();
            return isUnreadable ? Text::tr("File unreadable") : Text::tr("missing");
        }
        if (!averages_.contains(index.column())) {
            const auto values = [&](std::size_t student) { return valueOf(student, column); };
            const auto mean = column.kind == Kind::Exercise ? book_.meanPoints(values) : book_.mean(values);
            averages_.insert(index.column(), valueText(mean, column, 1));
        }
        return averages_.value(index.column());
    }

    [[nodiscard]] QString cellText(std::size_t student, const Column& column) const {
        if (column.kind == Kind::Flags) {
            const std::size_t flags = book_.flags(student).size();
            return flags == 0 ? QString() : "⚑ " + QString::number(flags);
        }
        QString text = valueText(valueOf(student, column), column, 2);
        if (column.kind != Kind::Exercise) {
            return text;
        }
        const WorkMarks& work = book_.work(student, column.exercise);
        if (book_.teachersPoints(student, column.exercise)) {
            text += " ✎";
        } else if (work.firstTry != work.result) {
            text = pointsText(work.firstTry) + " → " + pointsText(work.result);
        }
        return work.hasOpenedSolution || work.isOfUnknownVersion ? text + " ⚑" : text;
    }

    [[nodiscard]] QVariant fillOf(std::size_t student, const Column& column) const {
        const bool isExercise = column.kind == Kind::Exercise;
        const double most = isExercise ? exerciseOf(column).points : 100;
        if (column.kind > Kind::Share && !isExercise) {
            return {};
        }
        const std::optional<double> value = valueOf(student, isExercise ? column : Column{Kind::Share});
        return value && most > 0 ? toneOfShare(*value / most, Theme::current()).soft : QVariant();
    }

    [[nodiscard]] QString detailsOf(std::size_t student, const Column& column) const {
        if (column.kind == Kind::Exercise) {
            return workSummary(exerciseOf(column), book_.work(student, column.exercise));
        }
        return column.kind == Kind::Flags ? flagTexts(book_, student).join(u'\n') : QString();
    }

    const Gradebook& book_;
    QList<Column> columns_;
    QStringList absent_;
    /// By column. Each takes a pass over the class.
    mutable QHash<int, QString> averages_;
};

} // namespace

QTableView* makeMarksOverview(Marking& marking, const std::function<void(std::size_t student)>& open) {
    auto* view = new QTableView;
    auto* model = new OverviewModel(marking, view);
    view->setObjectName("marks");
    view->setAccessibleName(Text::tr("Overview"));
    view->setModel(model);
    styleAsReport(*view);
    view->setAlternatingRowColors(false);
    view->setShowGrid(true);
    view->setWordWrap(false);
    view->setCornerButtonEnabled(false);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    QHeaderView* names = view->verticalHeader();
    names->show();
    names->setDefaultSectionSize(zoomed(28));
    names->setSectionResizeMode(QHeaderView::Fixed);
    names->setMaximumWidth(zoomed(220));
    names->setTextElideMode(Qt::ElideRight);
    names->setHighlightSections(false);
    QHeaderView* headings = view->horizontalHeader();
    headings->setSectionResizeMode(QHeaderView::Interactive);
    headings->setTextElideMode(Qt::ElideNone);
    headings->setDefaultAlignment(Qt::AlignCenter | static_cast<Qt::Alignment>(Qt::TextWordWrap));
    const auto setWidths = [view, model] {
        const QFontMetrics letters(appFont(zoomed(14), QFont::DemiBold));
        const int threeLines = letters.boundingRect(QRect(), 0, "1\n2\n3").height();
        int tallest = 2 * letters.lineSpacing();
        for (int column = 0; column < model->columnCount({}); ++column) {
            const QString heading = model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
            const auto heightIn = [&](int room) {
                return letters.boundingRect({0, 0, room - 20, 0}, Qt::TextWordWrap, heading).height();
            };
            int width = zoomed(model->isExercise(column) ? 128 : 76);
            while (heightIn(width) > threeLines && width < zoomed(240)) {
                width += zoomed(8);
            }
            for (const QString& word : heading.split(u' ')) {
                // A word cannot wrap, unless it is Chinese.
                width = std::max(width, word.isEmpty() || word.front().script() == QChar::Script_Han
                                            ? 0
                                            : std::min(letters.size(0, word).width() + 20, zoomed(200)));
            }
            view->setColumnWidth(column, width);
            tallest = std::max(tallest, heightIn(width));
        }
        view->horizontalHeader()->setFixedHeight(tallest + spacing::large);
        view->clearSpans();
        for (int row = model->rowCount({}) - 1; row > 0 && !model->studentAt(row); --row) {
            view->setSpan(row, 0, 1, 3); // Room for the reason why there are no marks.
        }
    };
    setWidths();
    QObject::connect(model, &QAbstractItemModel::modelReset, view, setWidths);
    const auto openRow = [model, open](int row) {
        if (const std::optional<std::size_t> student = model->studentAt(row)) {
            open(*student);
        }
    };
    QObject::connect(names, &QHeaderView::sectionClicked, view, openRow);
    QObject::connect(view, &QTableView::activated, view, [openRow](const QModelIndex& index) { openRow(index.row()); });
    return view;
}

} // namespace ql
