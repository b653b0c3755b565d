#include "ui/teach/slide_offers.h"

#include "ui/stage/art.h"
#include "ui/theme/projection.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QPainter>

namespace ql {

/// Unlike a push button, it wraps its words.
class OfferButton : public QAbstractButton {
public:
    explicit OfferButton(QWidget* parent) : QAbstractButton(parent) {
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

    void display(const Offer& offer) {
        key_ = offer.key;
        setObjectName("offer" + QString(key_));
        setAccessibleName(offer.words);
        setEnabled(offer.isEnabled);
        update();
    }

    [[nodiscard]] QSize sizeWithin(int width) const {
        const QMargins around = margins();
        const QRect room(0, 0, width - around.left() - around.right(), 0);
        const QSize words = QFontMetrics(type()).boundingRect(room, Qt::TextWordWrap, accessibleName()).size();
        return (words + QSize(2, 0)).grownBy(around);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        const double pixels = type().pixelSize();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        art::box(painter, QRectF(rect()).adjusted(1, 1, -1, -1), pixels * 0.4,
                 isEnabled() && underMouse() ? theme.accent.soft : theme.card,
                 QPen(isEnabled() ? theme.outline : theme.line, 1.5));
        const QRectF cap(pixels * 0.3, height() / 2.0 - pixels * 0.65, pixels * 1.3, pixels * 1.3);
        art::box(painter, cap, pixels * 0.25, isEnabled() ? theme.accent.strong : theme.line, Qt::NoPen);
        painter.setFont(type());
        painter.setPen(isEnabled() ? theme.onStrong : theme.muted);
        painter.drawText(cap, Qt::AlignCenter, key_);
        painter.setPen(isEnabled() ? theme.text : theme.outline);
        painter.drawText(rect().marginsRemoved(margins()), Qt::AlignVCenter | Qt::TextWordWrap, accessibleName());
    }

private:
    [[nodiscard]] QFont type() const { return appFont(std::max(1, smallestTypeOf(*this)), QFont::DemiBold); }
    [[nodiscard]] QMargins margins() const {
        const int pixels = smallestTypeOf(*this);
        return {2 * pixels, pixels / 4, pixels / 2, pixels / 4};
    }

    QChar key_;
};

void OfferBar::display(QList<Offer> offers) {
    offers_ = std::move(offers);
    int number = 0;
    for (Offer& offer : offers_) {
        if (offer.key.isNull() && number < 10) {
            offer.key = QChar(u'0' + ++number % 10);
        }
    }
    while (buttons_.size() < offers_.size()) {
        auto* button = new OfferButton(this);
        connect(button, &QAbstractButton::clicked, this, [this, index = buttons_.size()] {
            const std::function<void()> take = offers_[index].take;
            take();
        });
        buttons_ << button;
    }
    for (qsizetype index = 0; index < buttons_.size(); ++index) {
        const Offer offer = offers_.value(index);
        buttons_[index]->display(offer);
        buttons_[index]->setHidden(offer.words.isEmpty());
    }
}

int OfferBar::arrange(int width) {
    const int gap = smallestTypeOf(*this) / 5;
    QPoint next;
    int bottom = 0;
    for (qsizetype index = 0; index < offers_.size(); ++index) {
        const Offer& offer = offers_[index];
        if (offer.words.isEmpty()) {
            continue;
        }
        const int room = offer.width == Offer::Width::Half ? (width - gap) / 2 : width;
        QSize size = buttons_[index]->sizeWithin(room);
        size.setWidth(offer.width == Offer::Width::Own ? std::min(size.width(), room) : room);
        if (next.x() + size.width() > width) {
            next = {0, bottom + gap};
        }
        buttons_[index]->setGeometry({next, size});
        bottom = std::max(bottom, next.y() + size.height());
        next.rx() += size.width() + gap;
    }
    return bottom;
}

std::function<void()> OfferBar::meaningOf(int key) const {
    const auto found = std::ranges::find(offers_, key, [](const Offer& offer) { return int{offer.key.unicode()}; });
    if (found == offers_.end() || found->key.isNull()) {
        return {};
    }
    return found->isEnabled ? found->take : [] {};
}

} // namespace ql
