#include "ui/teach/draft_form.h"

#include "core/course/placeholders.h"
#include "core/files/strings.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/teach/exercise_offer.h"
#include "ui/teach/misfit_text.h"
#include "ui/text/language.h"
#include "ui/text/setting_text.h"
#include "ui/text/step_texts.h"
#include "ui/text/story.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/theme/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QRadioButton>
#include <QRegularExpression>
#include <QWheelEvent>

#include <numeric>

namespace ql {

namespace {

using FieldShape = PassageField::Shape;

QHBoxLayout* captionRow(const QString& caption, QWidget* beside = nullptr) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, spacing::small, 0, 0);
    row->addWidget(parts::paragraph("strong", [caption] { return caption; }), 1);
    if (beside != nullptr) {
        row->addWidget(beside);
    }
    return row;
}

/// Nobody wants less to get done, and no view shows the mean wait of a whole run.
Metric unfitFigure(ExerciseDraft::Kind kind) {
    return kind == ExerciseDraft::Kind::Challenge ? Metric::Done : Metric::MeanWait;
}

/// The wheel scrolls the form, and must not change whatever passes under the pointer.
class SteadyComboBox final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QComboBox* draftChooser(const char* name, const QString& label) {
    auto* chooser = new SteadyComboBox;
    chooser->setObjectName(name);
    chooser->setAccessibleName(label);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return chooser;
}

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

DraftForm::DraftForm(ExerciseDraft draft, bool isNew)
    : draft_(std::move(draft)), isNew_(isNew), offerLanguage_(&currentLanguage()),
      column_(parts::layOut<QVBoxLayout>(this, 0, 4)), summary_(parts::paragraph("muted")),
      markdownNote_(parts::paragraph("small", [] {
          return Text::tr(
              "Some of these texts were written with Markdown, such as **bold**. There it goes on working.");
      })) {
    column_->setContentsMargins(0, 0, spacing::medium, 0);
    offer_ = isNew && draft_.texts.isEmpty() ? draft_ : offerFor(draft_, runs_);
    addKindAndNumbers();
    addNouns();
    addField(*column_, "title", FieldShape::Heading, Text::tr("Title"));
    addField(*column_, "text", FieldShape::Paragraphs, Text::tr("Text"), makeNumberMenu());
    column_->addWidget(markdownNote_);
    column_->addStretch();
    change([] {});
    rebuildDetails();
}

ExerciseDraft DraftForm::draft() const {
    static const QRegularExpression hasNoField(R"(^(slip\.|missed\.|column\.(?!answer)|solution$|wasteful$))");
    ExerciseDraft whole = draft_;
    if (isNew_) { // A draft that has come back may have those of another language's offer.
        for (const QString& key : (whole.texts.keys() + offer_.texts.keys()).filter(hasNoField)) {
            whole.texts[key] = offer_.texts.value(key);
        }
    }
    for (auto&& [key, text] : whole.texts.asKeyValueRange()) {
        if (text.isEmpty() && (key.endsWith(u".why") || key == u"solved" || key == u"column.answer")) {
            text = offer_.texts.value(key);
        }
    }
    return whole;
}

void DraftForm::setScenario(const Scenario& scenario) {
    change([&] { draft_.scenario = fitForALesson(scenario); }, true);
}

void DraftForm::offerNouns(const QMap<QString, QString>& nouns) {
    if (std::ranges::all_of(Nouns::keys, [this](const char* key) { return draft_.texts.value(key).isEmpty(); })) {
        change([&] { draft_.texts.insert(nouns); });
    }
}

void DraftForm::offerIn(const Language& language) {
    if (&language != offerLanguage_) {
        change([&] { offerLanguage_ = &language; });
    }
}

void DraftForm::addKindAndNumbers() {
    QComboBox* kinds = draftChooser("kind", Text::tr("Kind of exercise"));
    for (int kind = 0; kind < static_cast<int>(ExerciseDraft::Kind::Other) + (isNew_ ? 0 : 1); ++kind) {
        kinds->addItem(kindText(static_cast<ExerciseDraft::Kind>(kind)).name);
    }
    kinds->setCurrentIndex(static_cast<int>(draft_.kind));
    kinds->setEnabled(isNew_);
    connect(kinds, &QComboBox::currentIndexChanged, this, [this](int index) {
        change(
            [&] {
                draft_.kind = static_cast<ExerciseDraft::Kind>(index);
                if (draft_.figure == unfitFigure(draft_.kind)) {
                    draft_.figure = Metric::PeakBacklog;
                }
                draft_.wantsPrediction =
                    draft_.kind <= ExerciseDraft::Kind::Utilisation || draft_.kind == ExerciseDraft::Kind::Choice;
            },
            true);
    });
    QPushButton* edit = parts::button("changeNumbers", [] { return Text::tr("Change…"); }, "link");
    connect(edit, &QPushButton::clicked, this, [this] {
        auto* dialog = new SettingsDialog(draft_.scenario, this);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { setScenario(dialog->scenario()); });
        dialog->open();
    });
    column_->addLayout(captionRow(kinds->accessibleName()));
    column_->addWidget(kinds);
    column_->addLayout(captionRow(Text::tr("Numbers"), edit));
    summary_->setObjectName("numbers");
    column_->addWidget(summary_);
}

void DraftForm::addNouns() {
    const Nouns usual = Story().nouns();
    const std::array examples{Text::tr("Print jobs"), Text::tr("Printers"), Text::tr("Pages")};
    const std::array labels{usual.messages, usual.workers, usual.results};
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    for (std::size_t index = 0; index < Nouns::keys.size(); ++index) {
        auto* field = new QLineEdit;
        field->setObjectName(Nouns::keys[index]);
        field->setAccessibleName(labels[index]);
        field->setPlaceholderText(Text::tr("e.g. %1").arg(examples[index]));
        field->setMaxLength(Nouns::mostCharacters);
        connect(field, &QLineEdit::textEdited, this, [this, field](const QString& noun) {
            change([&] { draft_.texts[field->objectName()] = TypedText::cleaned(noun).simplified(); });
            emit typed();
        });
        grid->addWidget(parts::label("small", [field] { return field->accessibleName(); }), 0, static_cast<int>(index));
        grid->addWidget(field, 1, static_cast<int>(index));
    }
    column_->addLayout(captionRow(Text::tr("Names in your story, in the plural")));
    column_->addLayout(grid);
}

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
        addField(*column, "hint.1", FieldShape::Line, Text::tr("Hint"));
    }
    if (draft_.kind != Kind::Choice && !draft().texts.value("solved").isEmpty()) {
        addField(*column, "solved", FieldShape::Line, Text::tr("Once it is solved"));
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
        addField(column, "column.answer", FieldShape::Heading, Text::tr("Label of the answer"));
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
    grid->addWidget(
        makeField(name, FieldShape::Line, (isOption ? Text::tr("Answer %1") : Text::tr("Line %1")).arg(index + 1)), 0,
        1);
    if (isOption) {
        PassageField* why =
            makeField(name + ".why", FieldShape::Line, Text::tr("Feedback on answer %1").arg(index + 1));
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

PassageField* DraftForm::makeField(const QString& key, FieldShape shape, const QString& label) {
    auto* field = new PassageField(key, shape, [this](const QString& name) { return valueOfNumber(name); });
    field->setAccessibleName(label);
    field->setProperty("key", key);
    connect(field, &PassageField::focused, this, [this, field] { lastField_ = field; });
    connect(field, &PassageField::edited, this, [this, key](const QString& passage) {
        draft_.texts[key] = passage;
        emit changed();
        emit typed();
    });
    return field;
}

void DraftForm::addField(QVBoxLayout& column, const QString& key, FieldShape shape, const QString& label,
                         QWidget* beside) {
    column.addLayout(captionRow(label, beside));
    column.addWidget(makeField(key, shape, label));
}

QWidget* DraftForm::makeNumberMenu() {
    QPushButton* button = parts::menuButton("insertNumber");
    parts::setLook(button, "menuLink");
    button->setText(Text::tr("Insert a number"));
    connect(button->menu(), &QMenu::aboutToShow, this, [this, menu = button->menu()] {
        menu->clear();
        for (const auto& [name, label] : numbersToInsert(draft_)) {
            QAction* entry = menu->addAction(parts::withoutMnemonics(label) + u'\t' + valueOfNumber(name));
            entry->setObjectName(name);
            connect(entry, &QAction::triggered, this, [this, entry] {
                (lastField_ ? lastField_.data() : findChild<PassageField*>("field.text"))
                    ->insertNumber(entry->objectName());
            });
        }
    });
    return button;
}

QString DraftForm::valueOfNumber(const QString& name) {
    if (draft_.figure && name == "goal." + toQString(nameOf(*draft_.figure))) {
        return factText(
            {.value = draft_.limit, .unit = isTime(*draft_.figure) ? Unit::Seconds : Unit::Plain, .isGiven = true});
    }
    const bool isAnswer = draft_.figure && name == u"answer";
    const std::optional<Fact> fact =
        scenarioFact(draft_.scenario, isAnswer ? "result." + toQString(nameOf(*draft_.figure)) : name, runs_);
    return fact ? factText(*fact) : name;
}

void DraftForm::change(const std::function<void()>& edit, bool rebuilds) {
    edit();
    for (int round = 0; round < 2; ++round) { // The feedback follows the answer, which follows the offer.
        const LanguageScope scope(*offerLanguage_);
        const ExerciseDraft fresh = offerFor(draft_, runs_);
        followOffer(draft_, std::exchange(offer_, fresh), fresh);
    }
    refresh();
    if (rebuilds) { // Later, since the button that was clicked goes with the old fields.
        QMetaObject::invokeMethod(this, &DraftForm::rebuildDetails, Qt::QueuedConnection);
    }
    emit changed();
}

void DraftForm::refresh() {
    summary_->setText(numbersSummary(draft_));
    bool hasMarkdown = false;
    for (PassageField* field : findChildren<PassageField*>()) {
        field->setPassage(draft_.texts.value(field->property("key").toString()));
        hasMarkdown = hasMarkdown || field->isMarkdown();
    }
    markdownNote_->setHidden(!hasMarkdown);
    for (const char* key : Nouns::keys) {
        if (auto* field = findChild<QLineEdit*>(key); field->text().simplified() != draft_.texts.value(key)) {
            field->setText(draft_.texts.value(key));
        }
    }
    for (const QString& option : std::as_const(draft_.options)) {
        if (auto* right = findChild<QRadioButton*>("right." + option)) {
            right->setChecked(option == draft_.answer);
            findChild<QWidget*>("remove." + option)->setEnabled(draft_.options.size() > 2 && option != draft_.answer);
        }
    }
    if (auto* limit = findChild<NumberField*>("limit"); limit != nullptr && limit->number() != draft_.limit) {
        limit->setNumber(draft_.limit);
    }
}

} // namespace ql
