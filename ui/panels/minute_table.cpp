#include "ui/panels/minute_table.h"

#include "ui/text/formats.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"

#include <QFont>

namespace ql {

namespace {

QStringList minuteColumns() {
    return {Text::tr("Minute"), Text::tr("From"),    Text::tr("New"),
            Text::tr("Done"),   Text::tr("Backlog"), Text::tr("Mean wait")};
}

} // namespace

void MinuteTable::present(std::shared_ptr<const Snapshot> snapshot) {
    const int before = rowCount({});
    const auto after = static_cast<int>(snapshot->minutes.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
    }
    snapshot_ = std::move(snapshot);
    if (after > before) {
        endInsertRows();
    } else if (after < before) {
        endRemoveRows();
    }
    if (after > 0) {
        emit dataChanged(index(0, 0), index(after - 1, columnCount({}) - 1));
    }
}

int MinuteTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !snapshot_ ? 0 : static_cast<int>(snapshot_->minutes.size());
}

int MinuteTable::columnCount(const QModelIndex& parent) const {
    static const auto count = static_cast<int>(minuteColumns().size());
    return parent.isValid() ? 0 : count;
}

QVariant MinuteTable::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return Qt::AlignCenter;
    }
    if (role == Qt::FontRole && index.row() >= snapshot_->closedMinutes && !snapshot_->isOver) {
        QFont open;
        open.setItalic(true);
        return open;
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const MinuteRow& row = snapshot_->minutes[static_cast<std::size_t>(index.row())];
    return QStringList{
        countText(index.row() + 1), clockText(*snapshot_->scenario, oneMinute * index.row(), ClockStyle::Minutes),
        countText(row.arrived),     countText(row.done),
        countText(row.backlog),     meanWaitText(row)}
        .value(index.column());
}

QVariant MinuteTable::headerData(int section, Qt::Orientation orientation, int role) const {
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? minuteColumns().value(section) : QVariant();
}

} // namespace ql
