// A container that stops the game with a clear message instead of reading stray memory.
#pragma once

#include <initializer_list>

namespace palanca {
[[noreturn]] void failIndex(int index, int size);
[[noreturn]] void failFull(int capacity);
extern bool watchesLists; // a bot's runs are not watched, and lose no time
void noteGrowth(int line, int size, int capacity);

// Notes who added an item. Neither a number nor a Vec can be taken for it.
struct Caller {
    enum class Mark {} mark;
    int line;
};
} // namespace palanca

// Up to Capacity things in a row: List<Bullet, 20> bullets;
template <class Item, int Capacity = 256> class List {
public:
    constexpr List() = default;
    // List<int> primes = {2, 3, 5};
    constexpr List(std::initializer_list<Item> items) {
        for (const Item& item : items) {
            if (m_size == Capacity) palanca::failFull(Capacity);
            m_items[m_size++] = item;
        }
    }

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    bool full() const { return m_size == Capacity; }

    Item& operator[](int index) { return m_items[checked(index)]; }
    const Item& operator[](int index) const { return m_items[checked(index)]; }
    Item& last() { return m_items[checked(m_size - 1)]; }
    const Item& last() const { return m_items[checked(m_size - 1)]; }

    bool contains(const Item& item) const {
        for (int i = 0; i < m_size; i++)
            if (m_items[i] == item) return true;
        return false;
    }

    void clear() { m_size = 0; }

    void add(const Item& item, palanca::Caller caller = {{}, __builtin_LINE()}) {
        if (full()) palanca::failFull(Capacity);
        m_items[m_size++] = item;
        if (palanca::watchesLists) palanca::noteGrowth(caller.line, m_size, Capacity);
    }

    void insert(int index, Item item) {
        if (full()) palanca::failFull(Capacity);
        if (index != m_size) checked(index);
        for (int i = m_size; i > index; i--) m_items[i] = m_items[i - 1];
        m_items[index] = item;
        m_size++;
    }

    void removeAt(int index) {
        for (int i = checked(index) + 1; i < m_size; i++) m_items[i - 1] = m_items[i];
        m_size--;
    }

    // Drops each item for which a function of yours answers true: bullets.removeIf(isSpent);
    void removeIf(auto test) {
        int kept = 0;
        for (int i = 0; i < m_size; i++)
            if (!test(m_items[i])) m_items[kept++] = m_items[i];
        m_size = kept;
    }

    // Orders by the number that a function of yours gives, least first: fighters.sortBy(depth);
    void sortBy(auto number) {
        for (int i = 1; i < m_size; i++) {
            Item item = m_items[i];
            int place = i;
            for (; place > 0 && number(item) < number(m_items[place - 1]); place--)
                m_items[place] = m_items[place - 1];
            m_items[place] = item;
        }
    }

    // These make `for (Bullet& bullet : bullets)` work.
    Item* begin() { return m_items; }
    Item* end() { return m_items + m_size; }
    const Item* begin() const { return m_items; }
    const Item* end() const { return m_items + m_size; }

private:
    int checked(int index) const {
        if (index < 0 || index >= m_size) palanca::failIndex(index, m_size);
        return index;
    }

    int m_size = 0;
    Item m_items[Capacity] = {};
};
