export default [defineLink('author', many('book')), defineLink('book', many('copy'), { required: true })]
