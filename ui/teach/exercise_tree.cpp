#include "ui/teach/exercise_tree.h"

#include "ui/text/step_texts.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace ql {

namespace {

constexpr int pointsColumn = 1;

QString keyInTree(const PaperExercise& exercise) {
    return exercise.lesson->id + u'/' + exercise.step->id;
}

class PointsDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        if (index.column() != pointsColumn) {
            return nullptr;
        }
        auto* field = new QSpinBox(parent);
        field->setAccessibleName(Text::tr("Points"));
        field->setRange(1, mostPaperPoints);
        field->setButtonSymbols(QSpinBox::NoButtons);
        field->setValue(index.data().toInt());
        // At once, so that saving never drops the number that is being typed.
        connect(field, &QSpinBox::valueChanged, field,
                [model = qobject_cast<QAbstractItemView*>(this->parent())->model(),
                 cell = QPersistentModelIndex(index)](int points) { model->setData(cell, points); });
        return field;
    }

    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, zoomed(28)});
    }
};

} // namespace

ExerciseTree::ExerciseTree(const QList<Lesson>& lessons, const QString& chosen) {
    setObjectName("exercises");
    setAccessibleName(Text::tr("Exercises"));
    setHeaderLabels({Text::tr("Exercises"), Text::tr("Points")});
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(pointsColumn, QHeaderView::ResizeToContents);
    setIndentation(zoomed(16));
    setItemDelegate(new PointsDelegate(this));
    setEditTriggers(NoEditTriggers);
    for (const Lesson& lesson : lessons) {
        const QList<PaperExercise> exercises = exercisesOnPaper(lesson);
        if (exercises.isEmpty()) {
            continue;
        }
        auto* branch = new QTreeWidgetItem(this, {lessonName(lesson)});
        branch->setFlags(branch->flags() | Qt::ItemIsAutoTristate);
        branch->setToolTip(0, "<p>" + branch->text(0).toHtmlEscaped());
        for (const PaperExercise& exercise : exercises) {
            auto* item = new QTreeWidgetItem(
                branch, {StepTexts(*exercise.lesson, *exercise.step, exercise.step->scenario)("title")});
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setToolTip(0, "<p>" + item->text(0).toHtmlEscaped());
            item->setCheckState(0, lesson.id == chosen ? Qt::Checked : Qt::Unchecked);
            item->setData(pointsColumn, Qt::DisplayRole, exercise.points);
            item->setTextAlignment(pointsColumn, Qt::AlignCenter);
            exercises_.append({item, exercise});
        }
        if (lesson.id == chosen) {
            branch->setExpanded(true);
            setCurrentItem(branch);
        }
    }
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == pointsColumn && item->parent() != nullptr) {
            editItem(item, pointsColumn);
        }
    });
}

/// A digit or F2 changes the points of the current exercise.
void ExerciseTree::keyPressEvent(QKeyEvent* event) {
    const bool isDigit = event->key() >= Qt::Key_1 && event->key() <= Qt::Key_9;
    QTreeWidgetItem* item = currentItem();
    if ((!isDigit && event->key() != Qt::Key_F2) || item == nullptr || item->parent() == nullptr ||
        isColumnHidden(pointsColumn)) {
        QTreeWidget::keyPressEvent(event);
        return;
    }
    editItem(item, pointsColumn);
    if (QWidget* field = itemWidget(item, pointsColumn); field != nullptr && isDigit) {
        QCoreApplication::sendEvent(field, event);
    }
}

QList<PaperExercise> ExerciseTree::ticked() const {
    QList<PaperExercise> chosen;
    for (const auto& [item, exercise] : exercises_) {
        if (item->checkState(0) == Qt::Checked) {
            chosen << exercise;
            chosen.back().points = item->data(pointsColumn, Qt::DisplayRole).toInt();
        }
    }
    return chosen;
}

QVariantMap ExerciseTree::ticks() const {
    QVariantMap points;
    for (const PaperExercise& exercise : ticked()) {
        points.insert(keyInTree(exercise), exercise.points);
    }
    return points;
}

void ExerciseTree::setTicks(const QVariantMap& wanted) {
    collapseAll();
    for (const auto& [item, exercise] : std::as_const(exercises_)) {
        const QVariant points = wanted.value(keyInTree(exercise));
        item->setCheckState(0, points.isValid() ? Qt::Checked : Qt::Unchecked);
        if (points.isValid()) {
            item->setData(pointsColumn, Qt::DisplayRole, points);
            item->parent()->setExpanded(true);
        }
    }
}

void ExerciseTree::showPoints(bool areShown) {
    setColumnHidden(pointsColumn, !areShown);
}

} // namespace ql
