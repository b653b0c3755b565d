#include "ui/teach/draft_form.h"

#include "core/course/placeholders.h"
#include "core/files/strings.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/teach/draft_parts.h"
#include "ui/teach/exercise_offer.h"
#include "ui/teach/misfit_text.h"
#include "ui/text/language.h"
#include "ui/text/setting_text.h"
#include "ui/text/step_texts.h"
#include "ui/text/story.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QRadioButton>
#include <QRegularExpression>

#include <numeric>

namespace ql {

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
    addField(*column_, "title", PassageField::Shape::Heading, Text::tr("Title"));
    addField(*column_, "text", PassageField::Shape::Paragraphs, Text::tr("Text"), makeNumberMenu());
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
        const Nouns nouns = nounsOfDraft(draft_);
        dialog->wordForExercise(nouns.messages, nouns.workers);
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

PassageField* DraftForm::makeField(const QString& key, PassageField::Shape shape, const QString& label) {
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

void DraftForm::addField(QVBoxLayout& column, const QString& key, PassageField::Shape shape, const QString& label,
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
