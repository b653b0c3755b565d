// The part of `DraftForm` whose fields depend on the kind of exercise.
#include "ui/teach/draft_form.h"
#include "ui/teach/draft_parts.h"
#include "ui/teach/exercise_offer.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QRadioButton>

#include <numeric>

namespace ql {

namespace {

NumberField* draftNumber(const char* name, const QString& label, const Domain& domain, double value) {
    auto* field = new NumberField(domain);
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setNumber(value);
    setZoomedWidth(field, 90);
    return field;
}

QPushButton* entryButton(const QString& name, const QString& sign, const QString& label) {
    QPushButton* button = parts::button(qPrintable(name), [sign] { return sign; }, "link");
    button->setAccessibleName(label);
    button->setToolTip(label);
    return button;
}

} // namespace

void DraftForm::rebuildDetails() {
    using Kind = ExerciseDraft::Kind;
    delete details_;
    auto* before = findChild<QWidget*>("field.text");
    details_ = new QWidget;
    auto* column = parts::layOut<QVBoxLayout>(details_, 0, 4);
    if (draft_.kind == Kind::Workers || draft_.kind == Kind::Utilisation) {
        addRowsOfWorkers(*column);
    } else if (draft_.kind == Kind::Choice) {
        addEntries(*column, &ExerciseDraft::options, "option-");
    } else if (draft_.kind == Kind::Order) {
        addEntries(*column, &ExerciseDraft::lines, "line-");
    } else if ((draft_.kind == Kind::Number || draft_.kind == Kind::Challenge) && draft_.figure) {
        addFigure(*column);
    }
    if (draft_.kind != Kind::Other) {
        addField(*column, "hint.1", PassageField::Shape::Line, Text::tr("Hint"));
    }
    if (draft_.kind != Kind::Choice && !draft().texts.value("solved").isEmpty()) {
        addField(*column, "solved", PassageField::Shape::Line, Text::tr("Once it is solved"));
    }
    addSwitches(*column);
    column_->insertWidget(column_->count() - 1, details_);
    parts::tabInto(*details_, *before);
    refresh();
}

void DraftForm::addRowsOfWorkers(QVBoxLayout& column) {
    constexpr Count mostRows = 10;
    NumberField* first =
        draftNumber("firstRow", Text::tr("Workers in the first row"), {ValueKind::Whole, 1, limits::workers - mostRows},
                    static_cast<double>(draft_.workers.front()));
    NumberField* rows = draftNumber("rows", Text::tr("Rows"), {ValueKind::Whole, 1, mostRows},
                                    static_cast<double>(draft_.workers.size()));
    for (NumberField* field : {first, rows}) {
        column.addLayout(captionRow(field->accessibleName(), field));
        connect(field, &NumberField::valueChanged, this, [this, first, rows] {
            change([&] {
                draft_.workers.resize(std::lround(rows->number()));
                std::iota(draft_.workers.begin(), draft_.workers.end(), std::llround(first->number()));
            });
        });
    }
}

void DraftForm::addFigure(QVBoxLayout& column) {
    const bool isChallenge = draft_.kind == ExerciseDraft::Kind::Challenge;
    const Metric chosen = draft_.figure.value_or(Metric::Done);
    const Metric unfit = unfitFigure(draft_.kind);
    QComboBox* figures =
        draftChooser("figure", isChallenge ? Text::tr("Figure to keep low") : Text::tr("Figure to find"));
    for (const Metric figure :
         {Metric::PeakBacklog, Metric::Backlog, Metric::Done, Metric::MaxWait, Metric::MeanWait, Metric::EmptyAt,
          Metric::Dead, Metric::Expired, Metric::Rejected, Metric::Lost, Metric::BilledTwice, Metric::StillWaiting}) {
        if (figure == chosen || (figure < Metric::BilledTwice && figure != unfit)) {
            figures->addItem(figureLabel(figure), static_cast<int>(figure));
        }
    }
    figures->setCurrentIndex(figures->findData(static_cast<int>(chosen)));
    connect(figures, &QComboBox::currentIndexChanged, this,
            [this, figures] { change([&] { draft_.figure = static_cast<Metric>(figures->currentData().toInt()); }); });
    column.addLayout(captionRow(figures->accessibleName()));
    column.addWidget(figures);
    if (isChallenge) {
        NumberField* limit = draftNumber("limit", Text::tr("At most (a time in seconds)"),
                                         {ValueKind::Number, 0, limits::orders}, draft_.limit);
        connect(limit, &NumberField::valueChanged, this,
                [this, limit] { change([&] { draft_.limit = limit->number(); }); });
        column.addLayout(captionRow(limit->accessibleName(), limit));
    } else {
        addField(column, "column.answer", PassageField::Shape::Heading, Text::tr("Label of the answer"));
    }
}

void DraftForm::addEntries(QVBoxLayout& column, QStringList ExerciseDraft::* names, const QString& stem) {
    constexpr qsizetype mostEntries = 12;
    QPushButton* add = parts::button("addEntry", [] { return Text::tr("Add one"); }, "link");
    add->setEnabled((draft_.*names).size() < mostEntries);
    connect(add, &QPushButton::clicked, this, [this, names, stem] {
        change([&] { draft_.*names << stem + randomTag(); }, true); // A stored answer must not come to mean it.
    });
    column.addLayout(captionRow(names == &ExerciseDraft::options
                                    ? Text::tr("Answers, each with its feedback. Mark the right one.")
                                    : Text::tr("Lines, in the right order"),
                                add));
    auto* group = new QButtonGroup(details_);
    for (const QString& name : std::as_const(draft_.*names)) {
        column.addLayout(makeEntry(names, name));
    }
    for (QRadioButton* button : details_->findChildren<QRadioButton*>()) {
        group->addButton(button);
    }
}

QLayout* DraftForm::makeEntry(QStringList ExerciseDraft::* names, const QString& name) {
    const qsizetype index = (draft_.*names).indexOf(name);
    const bool isOption = names == &ExerciseDraft::options;
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    if (isOption) {
        auto* right = new QRadioButton;
        right->setObjectName("right." + name);
        right->setAccessibleName(Text::tr("Answer %1 is the right one").arg(index + 1));
        connect(right, &QRadioButton::clicked, this, [this, name] { change([&] { draft_.answer = name; }); });
        grid->addWidget(right, 0, 0);
    } else {
        QPushButton* up = entryButton("up." + name, "↑", Text::tr("Move up"));
        up->setEnabled(index > 0);
        connect(up, &QPushButton::clicked, this,
                [this, index] { change([&] { draft_.lines.swapItemsAt(index, index - 1); }, true); });
        grid->addWidget(up, 0, 0);
    }
    grid->addWidget(makeField(name, PassageField::Shape::Line,
                              (isOption ? Text::tr("Answer %1") : Text::tr("Line %1")).arg(index + 1)),
                    0, 1);
    if (isOption) {
        PassageField* why =
            makeField(name + ".why", PassageField::Shape::Line, Text::tr("Feedback on answer %1").arg(index + 1));
        parts::setLook(why, "quietPassage");
        grid->addWidget(why, 1, 1);
        grid->setContentsMargins(0, 0, 0, spacing::small);
    }
    QPushButton* remove = entryButton("remove." + name, "✕", Text::tr("Remove"));
    remove->setEnabled((draft_.*names).size() > 2);
    connect(remove, &QPushButton::clicked, this, [this, names, name] {
        change(
            [&] {
                (draft_.*names).removeOne(name);
                for (const QString& key : {name, QString(name + ".why"), QString("slip." + name)}) {
                    draft_.texts.remove(key);
                }
            },
            true);
    });
    grid->addWidget(remove, 0, 2);
    return grid;
}

void DraftForm::addSwitches(QVBoxLayout& column) {
    using Kind = ExerciseDraft::Kind;
    const auto add = [&](const char* name, const QString& label, bool isOn, const std::function<void(bool)>& set) {
        auto* box = new QCheckBox(label);
        box->setObjectName(name);
        box->setChecked(isOn);
        connect(box, &QCheckBox::toggled, this, [this, set](bool isChecked) { change([&] { set(isChecked); }); });
        column.addWidget(box);
    };
    column.addSpacing(spacing::small);
    if (draft_.kind <= Kind::Choice) {
        add("predict", Text::tr("Students answer before they see the run"), draft_.wantsPrediction,
            [this](bool isOn) { draft_.wantsPrediction = isOn; });
    }
    if (draft_.kind == Kind::Number && draft_.varies) {
        add("vary", Text::tr("The numbers vary on sheets and with “New numbers”"), *draft_.varies,
            [this](bool isOn) { draft_.varies = isOn; });
    } else if (draft_.kind <= Kind::Utilisation) {
        column.addWidget(parts::paragraph("small", [] {
            return Text::tr("Each variant has other numbers of like difficulty. Those on a tile follow it.");
        }));
    }
}

} // namespace ql
