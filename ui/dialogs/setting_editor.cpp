#include "ui/dialogs/setting_editor.h"

#include "ui/text/setting_text.h"
#include "ui/text/text.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTimeEdit>

namespace ql {

namespace {

using Store = std::function<void(std::optional<double>)>;

QWidget* numberEditor(const Setting& setting, std::optional<double> value, const Store& store) {
    auto* field = new NumberField(setting.domain);
    field->setNumber(value.value_or(10));
    QObject::connect(field, &NumberField::valueChanged, field, [store, field] { store(field->number()); });
    if (!setting.isOptional()) {
        return field;
    }
    auto* leftOut = new QCheckBox(settingText(setting).choices.front());
    leftOut->setChecked(!value);
    QWidget* both = parts::stacked({leftOut, field});
    field->setAccessibleName(settingText(setting).label);
    field->setHidden(!value);
    QObject::connect(leftOut, &QCheckBox::toggled, field, [store, field](bool isLeftOut) {
        field->setHidden(isLeftOut);
        store(isLeftOut ? std::nullopt : std::optional(field->number()));
    });
    return both;
}

QWidget* editorOfKind(const Setting& setting, std::optional<double> value, const Store& store) {
    if (setting.domain.kind == ValueKind::Switch) {
        auto* box = new QCheckBox(Text::tr("on"));
        box->setChecked(value != 0);
        QObject::connect(box, &QCheckBox::toggled, box, [store](bool isOn) { store(isOn ? 1 : 0); });
        return box;
    }
    if (setting.domain.kind == ValueKind::Choice) {
        auto* list = new QComboBox;
        list->addItems(settingText(setting).choices);
        list->setCurrentIndex(static_cast<int>(value.value_or(0)));
        QObject::connect(list, &QComboBox::currentIndexChanged, list, store);
        return list;
    }
    if (setting.domain.kind == ValueKind::ClockTime) {
        auto* clock = new QTimeEdit(QTime(0, 0).addSecs(static_cast<int>(value.value_or(0))));
        clock->setDisplayFormat("HH:mm:ss");
        QObject::connect(clock, &QTimeEdit::timeChanged, clock,
                         [store](QTime time) { store(QTime(0, 0).secsTo(time)); });
        return clock;
    }
    return numberEditor(setting, value, store);
}

} // namespace

QWidget* makeSettingEditor(const Setting& setting, std::optional<double> value,
                           const std::function<void(std::optional<double>)>& store) {
    QWidget* editor = editorOfKind(setting, value, store);
    editor->setObjectName(toQString(setting.key));
    editor->setAccessibleName(settingText(setting).label);
    return editor;
}

} // namespace ql
