#pragma once

#include <QPointer>
#include <QWidget>

class QScrollArea;

namespace ql {

/// Holds the place of a bar in a scrolled page. When that place is out of view, the bar stays at the nearest edge.
class StickyBar : public QWidget {
public:
    /// The bar gets `row` as its layout, and floats over `page`, which must come to hold this widget.
    StickyBar(QLayout* row, QWidget& page);
    ~StickyBar() override;

    /// Scrolls the page until this part of a widget is in view and clear of the bar, or at least its top.
    void reveal(const QWidget& widget, const QRect& part);
    /// All of it, with the size that it is about to get.
    void reveal(const QWidget& widget);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void place();

    QPointer<QWidget> bar_; // Not QFrame: the filter still sees it when only its QWidget part is left.
    QScrollArea* scroller_ = nullptr;
};

} // namespace ql
