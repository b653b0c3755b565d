#include "ui/teach/grading_dialog.h"

#include "ui/documents/marks_text.h"
#include "ui/teach/marking.h"
#include "ui/text/step_texts.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QLabel>
#include <QTreeWidget>

namespace ql {

namespace {

/// A field for the least per cent of each grade but the last.
class BandFields final : public QWidget {
public:
    BandFields() {
        auto* row = parts::layOut<QHBoxLayout>(this, 0, spacing::small);
        for (int grade = 1; grade <= GradeScale::usual(GradeScale::Kind::German).bands.size(); ++grade) {
            const auto name = [grade] { return Text::tr("Grade %1").arg(grade); };
            fields_ << new NumberField({ValueKind::Whole, 1, 100});
            fields_.back()->setObjectName("band" + QString::number(grade));
            fields_.back()->setAccessibleName(name());
            row->addWidget(parts::stacked({parts::label("small", name), fields_.back()}));
        }
    }

    void setBands(const QList<int>& bands) {
        for (qsizetype index = 0; index < fields_.size(); ++index) {
            fields_[index]->setNumber(bands.value(index, 1));
            fields_[index]->parentWidget()->setHidden(index >= bands.size());
        }
    }

    [[nodiscard]] QList<int> bands() const {
        QList<int> bands;
        for (const NumberField* field : fields_) {
            if (!field->parentWidget()->isHidden()) {
                bands << static_cast<int>(field->number());
            }
        }
        return bands;
    }

private:
    QList<NumberField*> fields_;
};

/// The lessons that somebody has worked on, and under each its exercises with points.
class CountedTree final : public QTreeWidget {
public:
    explicit CountedTree(const Gradebook& book) {
        setObjectName("counted");
        setAccessibleName(Text::tr("Exercises"));
        setHeaderHidden(true);
        setIndentation(zoomed(16));
        setMinimumSize(zoomed(400), zoomed(150));
        const Grading& now = book.grading();
        for (const Lesson* lesson : book.lessons()) {
            const bool counts = now.lessons.contains(lesson->id);
            QTreeWidgetItem* branch = addTick(*invisibleRootItem(), lessonName(*lesson), lesson->id, counts);
            branch->setFlags(branch->flags() | Qt::ItemIsAutoTristate);
            for (const MarkedExercise& exercise : book.marks().exercises) {
                if (exercise.lesson == lesson && !exercise.isPrediction) {
                    addTick(*branch, exerciseName(exercise), exercise.id(),
                            counts && !now.leftOut.contains(exercise.id()));
                }
            }
            branch->setExpanded(counts);
        }
    }

    void putTicksInto(Grading& grading) const {
        for (int index = 0; index < topLevelItemCount(); ++index) {
            const QTreeWidgetItem& branch = *topLevelItem(index);
            if (branch.checkState(0) == Qt::Unchecked) {
                continue;
            }
            grading.lessons << branch.data(0, Qt::UserRole).toString();
            for (int child = 0; child < branch.childCount(); ++child) {
                if (branch.child(child)->checkState(0) == Qt::Unchecked) {
                    grading.leftOut << branch.child(child)->data(0, Qt::UserRole).toString();
                }
            }
        }
    }

private:
    static QTreeWidgetItem* addTick(QTreeWidgetItem& parent, const QString& text, const QString& id, bool isTicked) {
        auto* item = new QTreeWidgetItem(&parent, {text});
        item->setData(0, Qt::UserRole, id);
        item->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
        item->setSizeHint(0, {0, zoomed(26)});
        return item;
    }
};

QComboBox* addGradingChoice(FormDialog& dialog, const char* name, const QString& label, const QStringList& choices,
                            auto chosen) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(choices);
    box->setCurrentIndex(static_cast<int>(chosen));
    dialog.addRow(label, box);
    return box;
}

} // namespace

void showGradingDialog(QWidget* parent, Marking& marking) {
    using Basis = Grading::Basis;
    const Grading now = marking.book().grading();
    auto* dialog = new FormDialog(parent, Text::tr("Grading"), Text::tr("Apply"));
    auto* counted = new CountedTree(marking.book());
    dialog->addRow({}, counted);
    dialog->addNote(
        Text::tr("Tick the exercises that count. Guesses at what a run will show earn no points, and are not listed."));
    const QComboBox* basis = addGradingChoice(
        *dialog, "basis", Text::tr("What counts"),
        {basisText(Basis::Result), basisText(Basis::FirstTry), basisText(Basis::HalfOfEach)}, now.basis);
    const QComboBox* kind = addGradingChoice(
        *dialog, "scale", Text::tr("Scale"),
        {Text::tr("German, 1 to 6 (IHK)"), Text::tr("Czech, 1 to 5"), Text::tr("Per cent only")}, now.scale.kind);
    auto* bands = new BandFields;
    QWidget* bandsWithNote = parts::stacked(
        {parts::paragraph("muted", [] { return Text::tr("The least per cent for each grade:"); }), bands});
    dialog->addRow({}, bandsWithNote);
    const auto chosenKind = [kind] { return static_cast<GradeScale::Kind>(kind->currentIndex()); };
    const auto showBands = [=] {
        const GradeScale scale = chosenKind() == now.scale.kind ? now.scale : GradeScale::usual(chosenKind());
        bands->setBands(scale.bands);
        bandsWithNote->setHidden(scale.bands.isEmpty());
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, showBands);
    showBands();
    dialog->onProceed([=, &marking] {
        const QString complaint = NumberField::confirmVisibleIn(*dialog);
        Grading chosen{{}, static_cast<Basis>(basis->currentIndex()), {chosenKind(), bands->bands()}, now.className};
        counted->putTicksInto(chosen);
        if (!complaint.isEmpty() || !chosen.scale.isSound()) {
            dialog->complain(complaint.isEmpty() ? Text::tr("Each grade must begin below the one before it.")
                                                 : complaint);
        } else if (chosen.lessons.isEmpty()) {
            dialog->complain(Text::tr("Tick at least one exercise."));
        } else {
            marking.setGrading(chosen);
            dialog->accept();
        }
    });
    dialog->open();
}

} // namespace ql
