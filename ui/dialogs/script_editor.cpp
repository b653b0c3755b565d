#include "ui/dialogs/script_editor.h"

#include "core/files/action_keys.h"
#include "ui/text/event_text.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QListWidget>

#include <algorithm>

namespace ql {

namespace {

struct ScriptChoice {
    QString label;
    /// Empty for an outage.
    std::optional<Command::Kind> kind;
    double proposal = 1;
};

QList<ScriptChoice> scriptChoices() {
    using Kind = Command::Kind;
    return {{Text::tr("Outage lasting"), std::nullopt, 60},
            {Text::tr("Workers"), Kind::SetWorkers, 3},
            {Text::tr("Orders a minute"), Kind::SetOrderRate, 40},
            {Text::tr("Invoices a minute per worker"), Kind::SetWorkerRate, 15},
            {Text::tr("Orders at once"), Kind::PlaceOrders},
            {Text::tr("Broken orders"), Kind::SendBroken},
            {Text::tr("Rush of extra orders"), Kind::StartRush, 30},
            {Text::tr("Crash taxi number"), Kind::CrashWorker},
            {Text::tr("Remove taxi number"), Kind::RemoveWorker},
            {commandText({Kind::Resend}), Kind::Resend},
            {commandText({Kind::Discard}), Kind::Discard}};
}

} // namespace

ScriptEditor::ScriptEditor(Scenario& scenario)
    : scenario_(scenario), list_(new QListWidget), time_(new NumberField(domains::moment)), kind_(new QComboBox),
      value_(new NumberField({})) {
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setUniformItemSizes(true);
    list_->setAlternatingRowColors(true);
    list_->setAccessibleName(Text::tr("Timed events"));
    time_->setObjectName("at");
    time_->setAccessibleName(Text::tr("After"));
    time_->setNumber(60);
    value_->setObjectName("value");
    value_->setAccessibleName(Text::tr("Value"));
    kind_->setAccessibleName(Text::tr("Event"));
    for (const ScriptChoice& choice : scriptChoices()) {
        kind_->addItem(choice.label);
    }
    QPushButton* addButton = parts::button("add", [] { return Text::tr("Add"); });
    QPushButton* removeButton = parts::button("remove", [] { return Text::tr("Remove the selected"); });

    auto* row = new QHBoxLayout;
    row->addWidget(parts::label("", [] { return Text::tr("After"); }));
    for (QWidget* widget : std::initializer_list<QWidget*>{time_, kind_, value_, addButton}) {
        row->addWidget(widget, widget == kind_ ? 1 : 0);
    }
    setZoomedWidth(time_, 96);
    setZoomedWidth(value_, 96);
    auto* column = parts::layOut<QVBoxLayout>(this, spacing::medium, spacing::medium);
    column->addWidget(parts::paragraph("small", [] {
        return Text::tr("These happen by themselves at a set time. What you do during a run is added here too.");
    }));
    column->addLayout(row);
    column->addWidget(list_, 1);
    column->addWidget(removeButton, 0, Qt::AlignRight);

    connect(kind_, &QComboBox::currentIndexChanged, this, &ScriptEditor::chooseKind);
    connect(addButton, &QPushButton::clicked, this, &ScriptEditor::add);
    connect(removeButton, &QPushButton::clicked, this, &ScriptEditor::removeSelected);
    chooseKind();
    fillList();
}

void ScriptEditor::fillList() {
    QStringList lines;
    for (const Outage& outage : scenario_.outages) {
        lines << clockText(scenario_, outage.at) + "   " +
                     Text::tr("%1: %2").arg(Text::tr("Outage"), exactDurationText(outage.length));
    }
    for (const Action& action : scenario_.actions) {
        lines << clockText(scenario_, action.at) + "   " + commandText(action.command);
    }
    list_->clear();
    list_->addItems(lines);
}

void ScriptEditor::chooseKind() {
    const ScriptChoice choice = scriptChoices().at(kind_->currentIndex());
    value_->setDomain(choice.kind ? actionKeyOf(*choice.kind).domain : domains::length);
    value_->setNumber(choice.proposal);
    value_->setHidden(choice.kind && actionKeyOf(*choice.kind).namesLetters());
}

void ScriptEditor::add() {
    if (const QString complaint = NumberField::confirmAllIn(*this); !complaint.isEmpty()) {
        parts::tell(this, Text::tr("Timed events"), complaint);
        return;
    }
    const Duration at = fromSeconds(time_->number());
    if (const auto kind = scriptChoices().at(kind_->currentIndex()).kind) {
        const ActionKey& key = actionKeyOf(*kind);
        const Command command{*kind, key.namesLetters() ? 0 : std::llround(value_->number() * key.scale())};
        scenario_.actions.insert(std::ranges::upper_bound(scenario_.actions, at, {}, &Action::at), {at, command});
    } else {
        scenario_.outages.insert(std::ranges::upper_bound(scenario_.outages, at, {}, &Outage::at),
                                 {at, fromSeconds(value_->number())});
    }
    fillList();
}

void ScriptEditor::removeSelected() {
    int row = 0;
    const auto keepUnselected = [&](auto& items) {
        for (auto& item : std::exchange(items, {})) {
            if (!list_->item(row++)->isSelected()) {
                items.push_back(std::move(item));
            }
        }
    };
    keepUnselected(scenario_.outages);
    keepUnselected(scenario_.actions);
    fillList();
}

} // namespace ql
