#include "ui/dialogs/settings_form.h"

#include "ui/dialogs/rate_list.h"
#include "ui/dialogs/setting_editor.h"
#include "ui/text/language.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace ql {

namespace {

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
        setZoomedWidth(editor, 240);
        editor->setAccessibleName(text.label);
        QWidget* words = parts::stacked({parts::label("strong", [text] { return text.label; }),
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
            QWidget* editor = setting.key == orderRateKey ? orderRateEditor(setting) : editorFor(setting);
            editor->setObjectName(toQString(setting.key));
            addRow(settingText(setting), editor);
        }
    }
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(grid->rowCount(), 1);
}

QWidget* SettingsForm::editorFor(const Setting& setting) {
    return makeSettingEditor(setting, setting.get(scenario_),
                             [this, &setting](std::optional<double> value) { setting.set(scenario_, value); });
}

QWidget* SettingsForm::orderRateEditor(const Setting& setting) {
    const bool hasSchedule = !scenario_.orders.schedule.empty();
    auto* mode = new QComboBox;
    mode->addItems(settingText(setting).choices);
    mode->setCurrentIndex(hasSchedule ? 1 : 0);
    QWidget* steady = editorFor(setting);
    auto* list = new QLineEdit;
    list->setMaxLength(std::numeric_limits<int>::max());
    list->setText(rateListText(scenario_.orders.schedule));
    list->setCursorPosition(0);
    for (QWidget* part : std::initializer_list<QWidget*>{mode, steady, list}) {
        part->setAccessibleName(settingText(setting).label);
    }
    list->setPlaceholderText("40, 40, 10, 0");
    QWidget* all = parts::stacked({mode, steady, list});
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
