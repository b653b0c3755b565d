#include "ui/threads/chips.h"

#include "ui/stage/art.h"

namespace ql::threads {

QList<const TaxiView*> taxisWhere(const Snapshot& snapshot, const std::function<bool(const TaxiView&)>& holds) {
    QList<const TaxiView*> found;
    for (const TaxiView& taxi : snapshot.taxis) {
        if (taxi.duty != Duty::Crashed && holds(taxi)) {
            found << &taxi;
        }
    }
    std::ranges::stable_sort(found, {}, &TaxiView::rank);
    return found;
}

void paintChips(QPainter& painter, QPointF start, QPointF step, const QList<const TaxiView*>& taxis, qsizetype room) {
    const Theme& theme = Theme::current();
    for (qsizetype index = 0; index < std::min(taxis.size(), room); ++index) {
        const bool isRest = index == room - 1 && taxis.size() > room;
        const QRectF chip(start + static_cast<double>(index) * step - QPointF(9.5, 9.5), QSizeF(19, 19));
        art::box(painter, chip, 9.5, isRest ? theme.card : theme.text, Qt::NoPen);
        art::text(painter, chip.adjusted(isRest ? -3 : 1, 0, isRest ? 3 : -1, 0), Qt::AlignHCenter,
                  isRest ? u'+' + QString::number(taxis.size() - index) : QString::number(taxis[index]->id),
                  appFont(11, QFont::Bold), isRest ? theme.text : theme.card);
    }
}

} // namespace ql::threads
