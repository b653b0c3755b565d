#include "ui/panels/dead_letter_panel.h"

#include "core/model/bill.h"
#include "ui/panels/inspector.h"
#include "ui/runs/current_run.h"
#include "ui/runs/guidance.h"
#include "ui/runs/transport.h"
#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/screen_reader.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListView>

namespace ql {

namespace {

std::optional<OrderNumber> orderNumberIn(const QString& typed) {
    const OrderNumber number = typed.normalized(QString::NormalizationForm_KC).remove(u' ').remove(u'#').toLongLong();
    return number >= 1 && number <= limits::orderNumber ? std::optional(number) : std::nullopt;
}

/// What the app knows of an order and its neighbours. No other among them has the order's amount.
QString recordsAround(OrderId broken, Count arrived) {
    constexpr OrderId page = 4;
    const OrderId first = (broken - 1) / page * page + 1;
    QStringList lines;
    for (OrderId id = first; id < first + page; ++id) {
        if (id == broken || (id <= arrived && Bill(id).total() != Bill(broken).total())) {
            lines << Text::tr("%1: %2").arg(QString::number(originalNumber(id)), moneyText(Bill(id).total()));
        }
    }
    return lines.join(u'\n');
}

QString repairTask(OrderId broken, bool isKnown, bool isOrder) {
    if (!isOrder) { // It has no amount to be looked up by.
        return isKnown ? Text::tr("The producer's records have it as no. %1. Enter that number.")
                             .arg(originalNumber(broken))
                       : Text::tr("Enter the missing number.");
    }
    return isKnown ? Text::tr("This order comes to %1. Find its number in the app's own records, and enter it.")
                         .arg(moneyText(Bill(broken).total()))
                   : Text::tr("Enter the missing order number.");
}

QString repairComplaint(std::optional<OrderNumber> typed, bool isOrder) {
    if (!typed) {
        return (isOrder ? Text::tr("An order number is a whole number from 1 to %1.")
                        : Text::tr("Enter a whole number from 1 to %1."))
            .arg(limits::orderNumber);
    }
    return (isOrder ? Text::tr("%1 is not this order's number, so the wrong guest would pay. Compare the amounts.")
                    : Text::tr("%1 is not its number."))
        .arg(*typed);
}

} // namespace

DeadLetterPanel::DeadLetterPanel(CurrentRun& run, Transport& transport, const Guidance& guidance)
    : run_(run), transport_(transport), guidance_(guidance), letters_(new DeadLetterList(this)), view_(new QListView),
      heading_(parts::label("heading", [] { return Text::tr("Dead letters"); })), count_(parts::label("badge")),
      emptyNote_(
          parts::paragraph("muted", [] { return Text::tr("Empty. Whatever fails all its attempts lands here."); })),
      selectAll_(parts::button(
          "selectAll", [] { return Text::tr("Select all"); }, "link")),
      resend_(parts::button("resend", {}, "primary")),
      discard_(parts::button("discard", [] { return Text::tr("Discard"); })) {
    view_->setObjectName("deadLetters");
    view_->setModel(letters_);
    view_->setItemDelegate(new DeadLetterDelegate(letters_));
    view_->setUniformItemSizes(true);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setMinimumHeight(54);
    emptyNote_->setAlignment(Qt::AlignCenter);

    auto* top = new QHBoxLayout;
    top->addWidget(heading_);
    top->addWidget(count_);
    top->addStretch();
    top->addWidget(selectAll_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(resend_, 1);
    buttons->addWidget(discard_);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::small);
    column->addLayout(top);
    column->addWidget(view_, 1);
    column->addWidget(emptyNote_, 1);
    column->addLayout(buttons);

    connect(selectAll_, &QPushButton::clicked, view_, &QListView::selectAll);
    connect(resend_, &QPushButton::clicked, this, &DeadLetterPanel::resend);
    connect(discard_, &QPushButton::clicked, this,
            [this] { transport_.act({Command::Kind::Discard, 0, selection()}); });
    connect(view_, &QListView::activated, this, [this](const QModelIndex& index) {
        const Order order = letters_->at(index.row()).order;
        inspectOrder(run_, guidance_.staging().stage.story, order, this,
                     view_->mapToGlobal(view_->visualRect(index).center()));
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &DeadLetterPanel::refreshButtons);
    connect(&run, &CurrentRun::detailsRefreshed, this, &DeadLetterPanel::refresh);
    onLanguage(this, [this] {
        view_->setAccessibleName(Text::tr("Dead letters"));
        view_->viewport()->update();
        refresh();
    });
}

void DeadLetterPanel::setHeadingShown(bool isShown) {
    hasHeading_ = isShown;
    heading_->setVisible(isShown);
    refresh();
}

void DeadLetterPanel::refresh() {
    letters_->present(run_.snapshot(), guidance_.staging().stage.story.isDelivery());
    const int total = letters_->total();
    count_->setText(countText(total));
    count_->setHidden(total == 0 || !hasHeading_);
    selectAll_->setHidden(total < 2);
    view_->setHidden(total == 0);
    emptyNote_->setHidden(total > 0);
    if (total > 0 && !view_->selectionModel()->hasSelection()) {
        view_->setCurrentIndex(letters_->index(0));
    }
    refreshButtons();
}

void DeadLetterPanel::refreshButtons() {
    const QModelIndexList rows = view_->selectionModel()->selectedRows();
    const bool needsRepair = rows.isEmpty() || std::ranges::any_of(rows, [this](const QModelIndex& row) {
                                 return letters_->at(row.row()).order.isBroken();
                             });
    resend_->setText(needsRepair ? Text::tr("Repair and send again") : Text::tr("Send again"));
    resend_->setEnabled(!rows.isEmpty() && transport_.canAct());
    discard_->setEnabled(resend_->isEnabled());
}

std::vector<OrderId> DeadLetterPanel::selection() const {
    const QModelIndexList rows = view_->selectionModel()->selectedRows();
    std::vector<OrderId> ids;
    // Every row of a long list stands for all letters. A short list is named one by one, so that a
    // letter which arrives in the same moment is not taken along unseen.
    if (rows.size() < letters_->rowCount({}) || !letters_->canFetchMore({})) {
        for (const QModelIndex& row : rows) {
            ids.push_back(letters_->at(row.row()).order.id);
        }
    }
    std::ranges::sort(ids);
    return ids;
}

void DeadLetterPanel::resend() {
    const QModelIndexList rows = view_->selectionModel()->selectedRows();
    if (rows.size() == 1 && letters_->at(rows.front().row()).order.isBroken()) {
        askForNumber(letters_->at(rows.front().row()).order);
    } else {
        transport_.act({Command::Kind::Resend, 0, selection()});
    }
}

void DeadLetterPanel::askForNumber(const Order& order) {
    QDialog* dialog = parts::dialog(this, "repair", Text::tr("Repair and send again"));
    const bool isKnown = !run_.status().isShared; // On a server, anybody may have sent it.
    const bool isOrder = guidance_.staging().stage.story.isDelivery();
    auto* field = new QLineEdit;
    field->setAccessibleName(isOrder ? Text::tr("Order number") : Text::tr("The missing number"));
    QLabel* complaint = parts::paragraph("error");
    complaint->setObjectName("complaint");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, dialog);
    buttons->addButton(Text::tr("Send again"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto* column = parts::layOut<QVBoxLayout>(dialog, spacing::large, spacing::medium);
    column->addWidget(
        parts::paragraph("", [id = order.id, isKnown, isOrder] { return repairTask(id, isKnown, isOrder); }));
    if (isKnown && isOrder) {
        QLabel* records = parts::label(
            "info", [id = order.id, arrived = run_.snapshot()->totals.arrived] { return recordsAround(id, arrived); });
        records->setObjectName("records");
        column->addWidget(records);
    }
    column->addWidget(field);
    column->addWidget(complaint);
    column->addWidget(buttons);
    complaint->hide();

    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, dialog,
            [this, dialog, field, complaint, isKnown, isOrder, id = order.id] {
                const std::optional<OrderNumber> number = orderNumberIn(field->text());
                if (number && (!isKnown || *number == originalNumber(id))) {
                    transport_.act({Command::Kind::Resend, *number, {id}});
                    dialog->accept();
                    return;
                }
                if (number) {
                    emit run_.repairRefused();
                }
                complaint->setText(repairComplaint(number, isOrder));
                complaint->show();
                dialog->adjustSize();
                parts::announce(*complaint);
                field->selectAll();
            });
    field->setFocus();
    dialog->setMinimumWidth(zoomed(380));
    dialog->open();
}

} // namespace ql
