function take(list: string[]): string | undefined {
  return list.pop();
}

const chores = ['shop', 'cook'];
take(chores);
console.log(chores.length);
