#include "ui/dialogs/settings_form.h"

#include "ui/dialogs/rate_list.h"
#include "ui/text/language.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QTimeEdit>

namespace ql {

namespace {

QWidget* stacked(std::initializer_list<QWidget*> widgets) {
    auto* both = new QWidget;
    auto* column = parts::layOut<QVBoxLayout>(both, 0, 4);
    for (QWidget* widget : widgets) {
        column->addWidget(widget);
    }
    return both;
}

/// A changed text replaces all its translations, which would otherwise say something else.
QWidget* textEditor(Translations& texts) {
    auto* field = new QLineEdit(localized(texts));
    field->setCursorPosition(0);
    QObject::connect(field, &QLineEdit::textEdited, field, [&texts](const QString& text) {
        texts = text.isEmpty() ? Translations{} : Translations{{"", text.toStdString()}};
    });
    return field;
}

} // namespace

SettingsForm::SettingsForm(Scenario& scenario, std::string_view section) : scenario_(scenario) {
    auto* grid = parts::layOut<QGridLayout>(this, spacing::medium, spacing::large);
    const auto addRow = [grid](const SettingText& text, QWidget* editor) {
        editor->setFixedWidth(240);
        editor->setAccessibleName(text.label);
        QWidget* words = stacked({parts::label("strong", [text] { return text.label; }),
                                  parts::paragraph("small", [text] { return text.explanation; })});
        words->layout()->setSpacing(0);
        grid->addWidget(words, grid->rowCount(), 0, Qt::AlignTop);
        grid->addWidget(editor, grid->rowCount() - 1, 1, Qt::AlignTop);
    };
    if (section.empty()) {
        addRow({Text::tr("Title"), Text::tr("Shown at the top of the window.")}, textEditor(scenario.title));
        addRow({Text::tr("Description"), Text::tr("Shown under the stage before the run starts.")},
               textEditor(scenario.description));
    }
    for (const Setting& setting : settings()) {
        if (setting.section() == section) {
            QWidget* editor = editorFor(setting);
            editor->setObjectName(toQString(setting.key));
            addRow(settingText(setting), editor);
        }
    }
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(grid->rowCount(), 1);
}

QWidget* SettingsForm::editorFor(const Setting& setting) {
    const double value = setting.get(scenario_).value_or(0);
    const auto store = [this, &setting](double number) { setting.set(scenario_, number); };
    if (setting.domain.kind == ValueKind::Switch) {
        auto* box = new QCheckBox(Text::tr("on"));
        box->setChecked(value != 0);
        connect(box, &QCheckBox::toggled, this, [store](bool isOn) { store(isOn ? 1 : 0); });
        return box;
    }
    if (setting.domain.kind == ValueKind::Choice) {
        auto* list = new QComboBox;
        list->addItems(settingText(setting).choices);
        list->setCurrentIndex(static_cast<int>(value));
        connect(list, &QComboBox::currentIndexChanged, this, store);
        return list;
    }
    if (setting.domain.kind == ValueKind::ClockTime) {
        auto* clock = new QTimeEdit(QTime(0, 0).addSecs(static_cast<int>(value)));
        clock->setDisplayFormat("HH:mm:ss");
        connect(clock, &QTimeEdit::timeChanged, this, [store](QTime time) { store(QTime(0, 0).secsTo(time)); });
        return clock;
    }
    return setting.key == orderRateKey ? orderRateEditor(setting) : numberEditor(setting);
}

QWidget* SettingsForm::numberEditor(const Setting& setting) {
    const std::optional<double> value = setting.get(scenario_);
    auto* field = new NumberField(setting.domain);
    field->setNumber(value.value_or(10));
    connect(field, &NumberField::valueChanged, this,
            [this, &setting, field] { setting.set(scenario_, field->number()); });
    if (!setting.isOptional()) {
        return field;
    }
    auto* leftOut = new QCheckBox(settingText(setting).choices.front());
    leftOut->setChecked(!value);
    QWidget* both = stacked({leftOut, field});
    field->setHidden(!value);
    connect(leftOut, &QCheckBox::toggled, this, [this, &setting, field](bool isLeftOut) {
        field->setHidden(isLeftOut);
        setting.set(scenario_, isLeftOut ? std::nullopt : std::optional(field->number()));
    });
    return both;
}

QWidget* SettingsForm::orderRateEditor(const Setting& setting) {
    const bool hasSchedule = !scenario_.orders.schedule.empty();
    auto* mode = new QComboBox;
    mode->addItems(settingText(setting).choices);
    mode->setCurrentIndex(hasSchedule ? 1 : 0);
    QWidget* steady = numberEditor(setting);
    auto* list = new QLineEdit;
    list->setMaxLength(std::numeric_limits<int>::max());
    list->setText(rateListText(scenario_.orders.schedule));
    list->setCursorPosition(0);
    list->setPlaceholderText("40, 40, 10, 0");
    QWidget* all = stacked({mode, steady, list});
    steady->setHidden(hasSchedule);
    list->setHidden(!hasSchedule);

    const auto store = [this, &setting, mode, steady, list] {
        const bool isList = mode->currentIndex() == 1;
        steady->setHidden(isList);
        list->setHidden(!isList);
        complaint_.clear();
        setting.set(scenario_, isList ? 0 : static_cast<NumberField*>(steady)->number());
        const auto parsed = parseRateList(isList ? list->text() : QString());
        if (const auto* rates = std::get_if<std::vector<Rate>>(&parsed)) {
            scenario_.orders.schedule = *rates;
        } else {
            complaint_ = Text::tr("%1: %2").arg(settingText(setting).label, std::get<QString>(parsed));
        }
    };
    connect(mode, &QComboBox::currentIndexChanged, this, store);
    connect(list, &QLineEdit::textChanged, this, store);
    return all;
}

} // namespace ql
