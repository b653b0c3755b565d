#include "ui/panels/dead_letter_list.h"

#include "ui/stage/art.h"
#include "ui/text/event_text.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"

#include <QPainter>

namespace ql {

void DeadLetterList::present(std::shared_ptr<const Snapshot> snapshot, bool areOrders) {
    areOrders_ = areOrders;
    const auto& letters = snapshot->deadLetters;
    // Letters only join at the end, so the last row stays the same unless one before it has gone.
    const bool hasOnlyGrown =
        rows_ == 0 || (static_cast<int>(letters.size()) >= rows_ && snapshot->scenario == snapshot_->scenario &&
                       letters[static_cast<std::size_t>(rows_ - 1)] == at(rows_ - 1));
    if (hasOnlyGrown) {
        snapshot_ = std::move(snapshot);
    } else {
        beginResetModel();
        snapshot_ = std::move(snapshot);
        rows_ = std::min(total(), batch);
        endResetModel();
    }
    if (rows_ < batch) {
        fetchMore({});
    }
}

QVariant DeadLetterList::data(const QModelIndex& index, int role) const {
    const DeadLetter& letter = at(index.row());
    const auto detail = [&] {
        return Text::tr("%Ln attempt(s), the last at %1", nullptr, letter.order.attempts)
            .arg(clockText(*snapshot_->scenario, letter.at));
    };
    const auto cause = [&] {
        if (areOrders_ || letter.cause == Cause::Crashed || letter.cause == Cause::TooLarge) {
            return causeText(letter.cause);
        }
        return letter.cause == Cause::MissingNumber ? Text::tr("Its number is missing") : Text::tr("The work failed");
    };
    switch (role) {
    case Qt::DisplayRole:
        return cause();
    case detailRole:
        return detail();
    case Qt::ToolTipRole:
        return Text::tr("Message %1. Double-click it for its story.").arg(letter.order.id);
    case Qt::AccessibleTextRole:
        return QStringList{(areOrders_ ? Text::tr("Order %1") : Text::tr("No. %1")).arg(orderName(letter.order)),
                           cause(), detail()}
            .join(u", ");
    default:
        return {};
    }
}

void DeadLetterList::fetchMore(const QModelIndex& parent) {
    if (canFetchMore(parent) && !isFetching_) {
        const int rows = std::min(total(), rows_ + batch);
        isFetching_ = true; // Whoever hears of the new rows may ask for more.
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
        isFetching_ = false;
    }
}

void DeadLetterDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const double zoom = Comfort::current().zoom();
    const QRectF row =
        QRectF(QPointF(option.rect.topLeft()) / zoom, QSizeF(option.rect.size()) / zoom).adjusted(1, 2, -1, -2);
    const QPen outline(option.state.testFlag(QStyle::State_HasFocus) ? theme.accent.strong : theme.bad.strong, 1.4);
    painter->save();
    painter->scale(zoom, zoom);
    painter->setRenderHint(QPainter::Antialiasing);
    art::box(*painter, row, 8, isSelected ? theme.bad.soft : theme.sunken, isSelected ? outline : Qt::NoPen);
    const QRectF line(row.left() + 70, row.top() + 6, row.width() - 76, 20);
    art::text(*painter, line, Qt::AlignLeft, index.data().toString(), appFont(14, QFont::Bold), theme.text);
    art::text(*painter, line.translated(0, 19), Qt::AlignLeft, index.data(DeadLetterList::detailRole).toString(),
              appFont(12), theme.muted);
    painter->translate(row.left() + 35, row.center().y());
    art::card(*painter, {theme.bad.strong, theme.card}, cardText(list_->at(index.row()).order));
    painter->restore();
}

} // namespace ql
