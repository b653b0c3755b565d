#pragma once

#include "ui/teach/slide_content.h"

namespace ql {

class OfferButton;

/// A slide's buttons, each with its key, in as many rows as they need.
class OfferBar : public QWidget {
public:
    explicit OfferBar(QWidget* parent) : QWidget(parent) {}

    void display(QList<Offer> offers);
    /// Places the buttons, and returns the height that they take.
    int arrange(int width);
    /// Empty if no offer has that key.
    [[nodiscard]] std::function<void()> meaningOf(int key) const;

private:
    QList<Offer> offers_;
    /// They are kept, since a click changes the offers while its button is at work.
    QList<OfferButton*> buttons_;
};

} // namespace ql
